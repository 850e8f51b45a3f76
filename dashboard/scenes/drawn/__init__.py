"""Pictures that Python draws as HTML and SVG, and the stage of a lesson that has them."""
