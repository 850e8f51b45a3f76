web: env FOLDLAB_TEMPORARY_DISK=1 WEB_CONCURRENCY=${WEB_CONCURRENCY:-1} python -m dashboard --host 0.0.0.0 --port ${PORT:-8000} --no-browser
