order: 3
skill: comparing
game:
  goal: take
  rival: 2
  flag: 20
  turns: 5
  positions:
    - 7-6-3-2-2-4-3-5-6-5-4-1-0-0-S
    - 4-2-5-7-1-4-3-6-3-2-5-6-0-0-S
    - 3-2-3-1-7-6-5-4-2-4-5-6-0-0-S
activities:
  more-fewer:
    type: questions
    ask:
      - { kind: make-same, level: 1 }
      - { kind: most-or-fewest, level: 1, times: 3 }
  by-eye:
    type: questions
    ask:
      - { kind: most-or-fewest, level: 2, times: 2 }
  signs:
    type: questions
    ask:
      - { kind: compare-signs, level: 1, times: 3 }
      - { kind: make-same, level: 2 }
  in-order:
    type: questions
    ask:
      - { kind: order-houses, level: 1, times: 2 }
      - { kind: order-houses, level: 2 }
  check:
    type: questions
    ask:
      - { kind: most-or-fewest, level: 1 }
      - { kind: compare-signs, level: 1 }
      - { kind: order-houses, level: 1 }
      - { kind: compare-signs, level: 2 }
