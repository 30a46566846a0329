"""The routes for gallery, swatches, figure editor and pad designer."""

from rsprint.studio import editor, gallery, pads, pictures
from rsprint.studio.requests import route

ROUTES = [
    route("GET", "/figures", gallery.catalogue),
    route("GET", "/figures/chosen", gallery.chosen),
    route("GET", "/figures/own.svg", gallery.own_picture),
    route("GET", "/figures/library/{id}.svg", gallery.library_picture),
    route("GET", "/swatches/look.svg", pictures.look_swatch),
    route("GET", "/swatches/backs/{pattern}.svg", pictures.back_swatch),
    route("POST", "/drawing/verdict", editor.verdict),
    route("POST", "/drawing", editor.add_to_book),
    route("GET", "/pads/{name}.svg", pads.built_in_picture),
    route("GET", "/pad", pads.current),
    route("POST", "/pad/preview", pads.preview),
    route("PUT", "/pad", pads.use),
]
