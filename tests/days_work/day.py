"""What a researcher does with any TensorFlow from 1.13 on: python day.py FOLDER

It writes FOLDER/results.json, with what each task gave or the error that ended it.
"""

import ctypes
import glob
import json
import os
import shutil
import sys
import traceback

import numpy as np
import tensorflow as tf

FOLDER = sys.argv[1]
RELEASE = tuple(int(number) for number in tf.__version__.split(".")[:2])
IMAGES = np.random.RandomState(0).rand(32, 8, 8, 1).astype("float32")
LABELS = (IMAGES.mean(axis=(1, 2, 3)) > 0.5).astype("int32")
TASKS = {}


def task(function):
    TASKS[function.__name__] = function
    return function


def inside(*names):
    return os.path.join(FOLDER, *names)


def new_model():
    layers = tf.keras.layers
    images = tf.keras.Input(IMAGES.shape[1:])
    features = layers.Flatten()(layers.Conv2D(4, 3, activation="relu")(images))
    model = tf.keras.Model(images, layers.Dense(2, activation="softmax")(features))
    model.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
    return model


def predicts_alike(other):
    return bool(np.allclose(MODEL.predict(IMAGES, verbose=0), other, atol=1e-5))


def evaluated(make_tensor):
    if RELEASE >= (2, 0):
        return make_tensor().numpy()
    with tf.Graph().as_default(), tf.Session() as session:
        return session.run(make_tensor())


MODEL = new_model()


@task
def fit_with_the_tensorboard_callback():
    callback = tf.keras.callbacks.TensorBoard(inside("logs"), histogram_freq=1)
    losses = MODEL.fit(IMAGES, LABELS, 8, 5, 0, [callback], validation_data=(IMAGES, LABELS)).history["val_loss"]
    return bool(losses[-1] < losses[0])


@task
def save_and_load():
    paths = [inside("model.h5")] + ([inside("model.keras")] if RELEASE >= (2, 13) else [])
    for path in paths:
        MODEL.save(path)
    return all(predicts_alike(tf.keras.models.load_model(path).predict(IMAGES, verbose=0)) for path in paths)


@task
def checkpoint():
    other = new_model()
    if RELEASE < (2, 0):
        MODEL.save_weights(inside("checkpoint"), save_format="tf")
        other.load_weights(inside("checkpoint"))
    else:
        tf.train.Checkpoint(model=other).restore(tf.train.Checkpoint(model=MODEL).save(inside("checkpoint")))
    return predicts_alike(other.predict(IMAGES, verbose=0))


@task
def saved_model():
    path = inside("exported")
    if RELEASE < (2, 0):
        tf.saved_model.simple_save(tf.keras.backend.get_session(), path, {"x": MODEL.input}, {"y": MODEL.output})
        with tf.Graph().as_default(), tf.Session() as session:
            tf.saved_model.loader.load(session, ["serve"], path)
            answer = session.run(MODEL.output.name, {MODEL.input.name: IMAGES})
        return predicts_alike(answer)
    if RELEASE >= (2, 13):
        MODEL.export(path)
    else:
        tf.saved_model.save(MODEL, path)
    loaded = tf.saved_model.load(path)
    (answer,) = loaded.signatures["serving_default"](tf.constant(IMAGES)).values()
    return predicts_alike(answer.numpy())


@task
def dataset_from_records():
    with tf.io.TFRecordWriter(inside("numbers.tfrecord")) as writer:
        for number in range(6):
            writer.write(str(number).encode())

    def doubled(text):  # A Python condition on a tensor, so that AutoGraph has work to do.
        number = tf.strings.to_number(text)
        if RELEASE >= (2, 0) and number < 0:
            number = -number
        return number * 2

    def batch():
        dataset = tf.data.TFRecordDataset(inside("numbers.tfrecord")).map(doubled).batch(6).prefetch(1)
        return next(iter(dataset)) if RELEASE >= (2, 0) else dataset.make_one_shot_iterator().get_next()

    return evaluated(batch).tolist() == [0, 2, 4, 6, 8, 10]


@task
def xla_step():
    def step(weights):
        return weights - 0.5 * tf.matmul(weights, weights)

    def compiled():
        weights = tf.eye(2)
        if RELEASE >= (2, 1):
            return tf.function(step, **{"jit_compile" if RELEASE >= (2, 5) else "experimental_compile": True})(weights)
        if RELEASE == (2, 0):
            return tf.function(lambda: tf.xla.experimental.compile(step, [weights]))()[0]
        with tf.contrib.compiler.jit.experimental_jit_scope():
            return step(weights)

    return evaluated(compiled).tolist() == [[0.5, 0], [0, 0.5]]


@task
def profiler():
    if RELEASE >= (2, 2):
        with tf.profiler.experimental.Profile(inside("profiled")):
            MODEL.predict(IMAGES, verbose=0)
        return any(map(os.path.getsize, glob.glob(inside("profiled/plugins/profile/*/*"))))
    old = tf.compat.v1
    with tf.Graph().as_default(), old.Session() as session:
        metadata, tracing = old.RunMetadata(), old.RunOptions(trace_level=old.RunOptions.FULL_TRACE)
        session.run(tf.reduce_sum(tf.random.uniform([8])), options=tracing, run_metadata=metadata)
    return len(metadata.step_stats.dev_stats) > 0


@task
def found():
    """The files that a GPU would need, by the ways in which TensorFlow looks for them."""
    (data,) = (flag.partition("=")[2] for flag in os.environ["XLA_FLAGS"].split() if "cuda_data_dir=" in flag)
    with open("/proc/self/maps") as lines:
        mapped = {line.split(None, 5)[-1].strip() for line in lines}
    cupti = [path for path in mapped if "libcupti.so" in path]
    return {
        "ptxas": shutil.which("ptxas"),
        "libdevice": glob.glob(os.path.join(data, "nvvm/libdevice/libdevice*.bc")),
        "cupti": [path for path in cupti if ctypes.CDLL(path).cuptiGetVersion(ctypes.byref(ctypes.c_uint32())) == 0],
        "frameworks": [path for path in mapped if "libtensorflow_framework" in path],
    }


def attempt(function):
    try:
        return function()
    except Exception:
        return traceback.format_exc()


os.makedirs(FOLDER)
results = {name: attempt(function) for name, function in TASKS.items()}
with open(inside("results.json"), "w") as stream:
    json.dump(results, stream)
