---
speed: quick
