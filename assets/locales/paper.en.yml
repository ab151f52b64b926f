_version: 1
