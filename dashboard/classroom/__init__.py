"""Live classes: their records, rules and storage. There is no Dash here.

    location, database, schema    where classes are kept, and in what tables
    access, teacher_key           who is calling, and what they may reach
    joining, polling, saving      all that a student's browser can ask for
    commands/                     all that a teacher can change
    room, votes, wall, together   what the teacher's page and the projector show
    marks, term, checking         marks, by way of dashboard/marking

Any worker of any server can answer any request, since all that lasts is in the database.
"""
