"""The routes for gallery, swatches, figure editor and pad designer."""

from starlette.routing import Route

ROUTES: list[Route] = []
