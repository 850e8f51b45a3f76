"""`foldlab capacity`: simulated classes, which find how many students a server holds."""
