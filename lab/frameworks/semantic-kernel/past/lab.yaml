- below: 1.42.0
  program: before_1_42.py
