"""The released path of `wildhand.ecology.cascade`."""

from wildhand.ecology.cascade import *  # noqa: F403
