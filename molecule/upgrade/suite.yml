---
speed: slow
