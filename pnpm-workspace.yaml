packages:
  - packages/*
  - apps/*
  - "!apps/copilotkit"
  - test

allowBuilds:
  better-sqlite3: true

permissions:
  "@copilotkit/aimock":
    skills: false
