"""/mlp: more neurons, and more layers. Its picture is the usual trainer."""
