"""A lesson's page: its steps, questions, charts and cards."""
