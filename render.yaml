# A Render Blueprint. The database is a paid one, because a free one is deleted after 30 days.
services:
  - type: web
    name: foldlab
    runtime: python
    plan: starter
    buildCommand: pip install -r requirements.txt
    startCommand: python -m dashboard --host 0.0.0.0 --port $PORT --workers 1 --no-browser
    healthCheckPath: /healthz
    envVars:
      - key: DATABASE_URL
        fromDatabase:
          name: foldlab-classes
          property: connectionString
      - key: FOLDLAB_TEACHER_KEY
        generateValue: true

databases:
  - name: foldlab-classes
    plan: basic-256mb
    ipAllowList: [] # so only Render's own network reaches it
