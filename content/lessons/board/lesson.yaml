order: 1
skill: counting
game:
  goal: take
  numerals: false
  rival: 1
  flag: 10
  turns: 5
  positions:
    - 1-2-3-1-2-1-1-2-1-3-2-4-0-0-S
    - 1-2-1-1-2-1-2-4-3-3-1-2-0-0-S
    - 3-1-2-1-4-1-1-2-1-2-3-2-0-0-S
activities:
  count-a-house:
    type: questions
    ask:
      - { kind: touch-house, level: 1, times: 2 }
      - { kind: count-house, level: 1 }
  find-a-number:
    type: questions
    ask:
      - { kind: match-numeral, level: 1, times: 3 }
  set-up:
    type: questions
    ask:
      - { kind: lay-out, level: 1 }
      - { kind: set-up, level: 1 }
      - { kind: set-up, level: 2 }
  count-a-row:
    type: questions
    ask:
      - { kind: touch-row, level: 1 }
      - { kind: count-row, level: 1, times: 2 }
  check:
    type: questions
    ask:
      - { kind: count-house, level: 1 }
      - { kind: match-numeral, level: 1 }
      - { kind: count-row, level: 1 }
      - { kind: count-house, level: 2 }
