format: 1
game: al-amarja-5
title: Test
rules: al-amarja
players:
- Ann
- Ben
- Cat
- Dev
settings:
  {}
key: dbR5U2EQg4wPsS6bMjeXvb65rvumU03YvMbSMr2XcAvyzMVHYxm4sZsJf3NO8L3qJr7oMtLlQFsD1wqFKDyvu2OfOUWxgeZW/ZrdoLdt+gazGRf5p4B8ogkuc2ftKa7tausMrDAeTY+14XnipiEnYfgoJj+WyE1PQrq+1RBmq+KuzlaFd4woOD3fo63bwN511+oswhOY5w9QGbGHiRtKTdzFY+hPIIwFnzd4i/fJMpTrufdcUFCbYWAMIY87DnV9hnEUzoWPbZJM09dGqWUUqCckmZnp8HvNXXOd0o+2EnW4KXWH5kEVow+qf4huMB92EZ+zd9yB8xvnlKV7dAaoIh+uH2piOMpaoNyoBsUvZRuBsjwOrW9iPZ9daD7YFRH59v0ZHoW3H15yFx2et9No5OUIE5fDPpYVqtA7SU5wmf97Hnl1EzD2I1IthJFbvhzpdpJgc/dRSzLqO334kJylV8Xx/0PBYFBBx+jC+pAHQ2dWXlfoNNg83wuRP2kNbJHU9GrCisXStp2/oMQJIFaa+GLWVX63gFLc4wWn5fRXtRIzxDlzN0Fr5LMV5ggwfC9exH5k+hhPQEpoQoW8gO8snM3evYJxCGOvIL+JUuTP2O7xBamQFqA2eEVyk/lvzpzlNNuiDDtOqsxm6NCqTKZ+ZAzHtJAYNF7JEbRyHCnguEUZAa5xpJ3C3TaQm1iovlcbh0trN0uwz/2BXX88
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: GameBegun, commitment: b6fce7ac9d3923a7950122f823a4091831684e5b8419af0eaaad89670f317127}
  - {type: DeckChosen, cards: [{answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed."}, {answer: "Yes, and", prompt: You come away with more than you came for.}, {answer: Yes, prompt: "It goes just as you planned, for once."}, {answer: Yes, prompt: Nobody so much as looks up.}, {answer: Yes, prompt: "It is close, but it is enough."}, {answer: "Yes, but", prompt: You now owe somebody a favour.}, {answer: "Yes, but", prompt: You leave something of yours behind.}, {answer: "Yes, but", prompt: It hurts.}, {answer: "Yes, but", prompt: It goes in a file with your name on it.}, {answer: "No, but", prompt: You notice something that you were not meant to.}, {answer: "No, but", prompt: A stranger takes your side.}, {answer: "No, but", prompt: Another way in comes open.}, {answer: "No, but", prompt: Somebody else gets the blame.}, {answer: No, prompt: You are a minute too late.}, {answer: No, prompt: Someone has thought of that already.}, {answer: No, prompt: It is not what it looked like.}, {answer: "No, and", prompt: They were expecting you.}, {answer: "No, and", prompt: Someone close to you pays for it.}]}
  - {type: Drawn, draw: 0, sides: [18], faces: [11], proof: 3b8ae9d8b5a679bb3ba5c74db877b385f8b7d48f3ec8bbcb22fb608356f49402, commitment: 1850d9e398ad3b5406bcacb73dc195b92d8fe78f3a63cfd3634ba10d54c05005}
  - {type: AnswerTurnedUp, entry: 0, card: 10, answer: "No, but"}
  - {type: Drawn, draw: 1, sides: [17], faces: [16], proof: ad5871548767c7e501919f6a7bd759fc25e018621ca17de902add966b2c930ea, commitment: 222635e99ce270820e211b3c475e999902a8db7f6c00000815bd55bc9c041607}
  - {type: AnswerTurnedUp, entry: 0, card: 16, answer: "No, and"}
  - {type: Drawn, draw: 2, sides: [16], faces: [3], proof: 59bb6ed33719651c497ec5564de5049d9ea2188dd48cc4c8825812d21e6a3a02, commitment: 666cf29567204eecfcba845017e5b1338fa2bfa651839639b3587081c35c776a}
  - {type: AnswerTurnedUp, entry: 0, card: 2, answer: Yes}
  - {type: Drawn, draw: 3, sides: [15], faces: [6], proof: c0c16dfca30f645e7b1d1a01c3eae73328d008772db0cfb8497057adc4ae7bb6, commitment: c1999b4bac8641af976027770dd77ef0b2a35120003b195bcb6569979f65ba53}
  - {type: AnswerTurnedUp, entry: 0, card: 6, answer: "Yes, but"}
  - {type: Drawn, draw: 4, sides: [14], faces: [4], proof: f1422c3b386f48d621ec07c8ab0db30ed83123738592daa88484075c94c97349, commitment: 4830c03459434d910ed1887f8eeecc29922638f9ee3569f3161bd0e9187f909e}
  - {type: AnswerTurnedUp, entry: 0, card: 4, answer: Yes}
  sealed: XDH27S/tWRGxZSj81JL1CdoPQqgtxhHJduKR8AFD4pdPUEykACmi5DFAuNeHxAmwMXSfbG/nzA86ZwgbolizgPKp3yS8d5Lt04AT36epmnESZmvBueajAE3MUuJ8Om7WRl9iuODuSf14bzfbOfM7S5w37vmK23gUKpT9v7z8xWTZBmYYW0BH4tecYcNcWviq2LFZ+CtQpEoSu7QmODSNUuxg3jNmjXiUgquJDrBob8bAraWoi/a4Bo0r4zXi/MfmnFvbo3Sg4eK+TMibH4ZeknA3Tcert9SNq01iC32IS6taaW7cWmdaleHvW2YYeFbZOO9Qo2J+yNv1dbHwKaQsVV0kI5NOm9rHy9VYFcPEsds4fq59nfh4zZo1NTzdNISp4Bjw9a7h3xKdwHhVegI104DWsTCjS58ZI3j9e+eQo3aW7UsRCFo4S5z9XhjFVxad7VRZsb7OWAfAWUpW1azPNssqgf4VlKaPYgcOP5RM6lTYMUdEbJc35A9AH2kHy+gsotnAONlFSKYc0A+i8w8H/BMBO//pUS/6TRDa5/b54mIJQ/TtrZkanJwIck2XQcajvqqvVjsAfqbneZEly79NNewfhohommxPxC4lz8q8AQ/vgips+7GKq0tZNXzocj+yNGNGTLb9l1J7c0ZaIa/R+b6YVT4CFwye2rBeQ6VcI6u9VwrlDH/j4ioH4j39sDNX+e9EtLwEgtB0pdUD
- entry: 1
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: CharacterMade, seat: 2, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, traits: [{id: character-1-central, kind: central, name: ulelquen noroslor dunnortal}, {id: character-1-trouble, kind: trouble, name: quengorul jorhalbel loryarquen}, {id: character-1-worldview, kind: worldview, name: belgorhal ithdunnor fenkelul}, {id: character-1-open, kind: open, name: sortalos nortalcor kelsorhal}, {id: character-1-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  sealed: 5Ap8Ob0v93wmVU8WZM+22EHWkJ2yDCvCud75ocMU8sHhczA/6ywGKhSGfqvoF6u8RJMdRQrCk95BwpHoxlm5Y+ghZ1FBL6BYEl3vyvKZv6OBBDxKotTe2v/7Xyz301TkOXy656IYM0IgVcL60KZcobuROw9PmVpnYs/3r7AK004zo8KBKtGcFyv8xOXNsRDYLIuGCj+uH0WlsoInSZLMlbEuGEIlDSGRNOczgb05TAh7NBKluR0SE6TOPggvnW5zDnYycjvNueoV5eUzLXfcoLiQOBPR/IFpwif45Yv8qJCFaZwafru2BRGlCx9Wr4aXB3uFBgtOzbWRVeEjY7t4Td84/fLIaYGJ5xSU7qSIiVZSigxxiD+jhEObrEG4ZXeYVRBMuFBDIAzcYIl4ZHjIvIk0HJug/mn7fRe9bOfhiDuFkLDy4qugDEvQP7xgsHLREXR36WTChRjXdMPnwmzHyHhJf7d9sXR9UqbKeeCTXUCJ6Y/U+1xZuAVzSD+4Y0KJDyT0vsXAKfjxDLZH6nYsIarJQi0fFemiqQBYzEIl9PgfTTsXjjGD4mY7vb3m6kI1cGAAOMBcS27OOn2NbMhgUPZvi+9e8dS7nPy94JIMTY1gJ5rcauab+XQtelz7Xu6AxPz6ccmtZkJ7wW4eCn/6Bz9CD8BMwjeyPA+iz2qL/Uw23hXQeTN+vCig4O9qKQ3Sv9DgK7oGAP6LtODv
- entry: 2
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 3}
  - {type: CharacterMade, seat: 3, character: {id: character-2, name: cormorral norhalbel ellorkel}, traits: [{id: character-2-central, kind: central, name: dunverel rallorash dunnorlor}, {id: character-2-trouble, kind: trouble, name: verdunyar gorsorquen bellordun}, {id: character-2-worldview, kind: worldview, name: jormoros morkelith norkelkel}, {id: character-2-open, kind: open, name: ralfencor fencorral oselcor}, {id: character-2-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - {type: Moved, from: supply, to: character-2-open, count: 1}
  - {type: Moved, from: supply, to: character-2-secret, count: 1}
  sealed: It8Vm2G6zT8C9RWmzggO0dtm3N1hrz9gpYo+4GoeZz3MyemkoGc85Nxx68PFmLsBMP12anhPYZ7Jn4peDpcDnMaXDAQRtLlErrCsZHE4K01shJOO/SrvwFf8QEMHjm4F8xtoNqP0/4j5c/xSGZwOpT3gPmVyQA9ta46Zpoi7Mbo+Ruysccv9J4gc/vgJh65ChiB6Y9PFBBEFT4qO7ltSBwEhKqOxYS41tf/a4/o2Lrmuit4qq/aui4lnRflRuybUEqW0TzzEPtPbAoBlkCXa0+BcE2LWzlAxyXLG9lGscFD5UlC0HIYbRbxRaC0tdmb7m/jnz88kRoeEKg/1o6MzM8G8UK31iNxtDVwHq9qa7OfwtLxbH4j9N5L/aSKOXcHTykVfgRW2mGs+LkmnNgyGO/YhEOtqbIb+O3MF8EP48nnMLoChnQ+gByq6zD+nh1fBGAaKORTAeKbxrqNh22E6Q/+SSSrIHK2UPd8fN/8UqEr+hJ/082zomvWrB9dv3SNe/uMTDCUG8EweEW7qvF04oviGbKQGL3leBGqgtMOYTGwXHaAJefvLZsLzJcnfdcgBTavm2XvTlIUxHcrbT3P1KhdU5nbMyqOb9c/13gI0Wu9Ku/CHSokapoJOkniOL4Z9S7eFoLslboJZ0toAlY9uMxw+828qthwansn/gAqOdaIlHT+yHykWcdHi+PBd9jMMQUCGbFXbOLsWm9m1
- entry: 3
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 1}
  - {type: CharacterMade, seat: 1, character: {id: character-3, name: elbelith belnorkel elnorel}, traits: [{id: character-3-central, kind: central, name: vertalquen jorverral kelfencor}, {id: character-3-trouble, kind: trouble, name: norfenhal fenwynver ulelash}, {id: character-3-worldview, kind: worldview, name: norjorcor elkelnor ulvercor}, {id: character-3-open, kind: open, name: morashquen ululdun halraljor}, {id: character-3-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-3-central, count: 1}
  - {type: Moved, from: supply, to: character-3-trouble, count: 1}
  - {type: Moved, from: supply, to: character-3-worldview, count: 1}
  - {type: Moved, from: supply, to: character-3-open, count: 1}
  - {type: Moved, from: supply, to: character-3-secret, count: 1}
  sealed: I7cK5hqyOrOoV10u3vkb2nfkdpQuOAy+zLPjimLurxn6xCujhWlO3/3K0WaR1e0goFR+hGQKBnFpQHmwUCgbxBBp1gT85QcN/W5UW+8kuhpibMzaXrgBoD5YLygtj8aL13oPF9lvBbeSRG1epxDqaI9SMiQb2ezbpr9598dF08tYkiNw929NucsYiJhbrCXqTeErzYMGU15ibUKr0WjTQdRpPQ0KCNJkLoNOaTymNYmDQuUDlcO+/uPVFqP2kE1STuK48X/yxKJ5MtHgzLDytfpy3rtA75DmAtxGDx+3Ktx63OjwWWCumDefWI9gH7kGW2yS2uXYwkxrJFIuDy4EOE59GzwB5FacrzifIAkM9VZJA3zxHD/OytNyfYHMZCEF2OIVDSZrVbEbjd78I7gLkxuGcpQL1EN91VvKMEE9RO9sUrk+RO4PaEzQTzVHyptxtoMHbepOfOHKf+XoIAqbIJpLpTG8CrIok6XIlkvj1AJWXoYtdS4ayn+Rcizkz7v9D1x+AmhNP8LvlN1wRU4gktKIqoubCkK4qPDrX3ZV4IEOMh28Pw3mli6S+D7WlWN0VyJoSpXrNJRkhTr2hw0kXke/ybkw9qcjnUYmJM+NB0rqkFuevkKJCYJ06djQLavbfyxw7oCDpt0IwZem9fSYG6mfxlANy9WYGqEFVHlkjY+gVPri85MhstZbJM48LlUP2+Yld3KFKz0xM3jA
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: SessionBegun, number: 1, title: null}
  - {type: ChapterBegun, part: Session 1, title: pellashpell kelverhal norralbel}
  - {type: SceneBegun, id: scene-4, title: pellashpell kelverhal norralbel}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      lorfenos fenwynlor pellkelbel
- entry: 5
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 2
    seat: 3
    text: |-
      corithbel joryarel gorcortal
- entry: 6
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 2}
- entry: 7
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 2}
- entry: 8
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-8, by: 0, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, trait: {id: character-1-trouble, name: quengorul jorhalbel loryarquen}, how: jorkelkel halfenkel ralelquen}
- entry: 9
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-8, character: {id: character-1, name: ithkelnor osfenjor vergorquen}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 10
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: always}
- entry: 11
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 3
    seat: 0
    text: |-
      elulnor morhaldun morulul
- entry: 12
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FigureSet, figure: {id: place-12, name: joryarwyn ralpelllor corkeljor}, kind: place, traits: [{id: trait-12.2, kind: gm, name: ulkelver sorcorul sorkelver}]}
  - {type: Moved, from: supply, to: trait-12.2, count: 1}
- entry: 13
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 4
    seat: 1
    text: |-
      assign: A1
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 5
    seat: 0
    text: |-
      wynashcor yarralwyn dunmorgor
  - {type: Attempted, id: attempt-14, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: verwynquen loroscor gorelquen, challenge: true}
  - {type: AttemptAllowed, entry: 14, id: attempt-14, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, hinder: [], aid: []}
- entry: 15
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-15, name: ithgorash corelel halcorlor}, wound: true, level: moderate}
- entry: 16
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 16, id: attempt-14, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: verwynquen loroscor gorelquen, card: 10, place: 1, answer: "No, but", prompt: A stranger takes your side., paid: [], gained: 0}
  - {type: Drawn, draw: 5, sides: [13], faces: [5], proof: 4c6e286332101a547bb8e049d17e540a9056ecf348532135e150e35b37d1ed78, commitment: fe52d4c010670d377b5ff24dec9e6d1c119735a027a08e881778aa4debc53cf7}
  - {type: AnswerTurnedUp, entry: 16, card: 7, answer: "Yes, but"}
- entry: 17
  sealed: fkkpdwgsYxSx7qFkiQU9SnG/A+uRqXZLaX64Ld79su6uZ4R2W2inCBXGWD+/e23GWJZYBk3SYXeS28QRoMASVtctiRYHktwERmwaHQfIUMdXTOhgDzhd1VHKO0TEQ3ODufI4qwN/Vvu2bRqwoVryLDrUkCJ66EZlisXrDQ8VkJKYlljI4WkbZWhWroHYvdVjC9JMOLUe8DjE2zHjvp65SQZnoMtJYPfx45xQeo92NelFsYXNBe7IDsjbw2KtF8paz51dx9sJhRKvhbnigl38mXFbHMpZ1M340MnmHdUiHbcgkHHV91rSHFe4IGIGeKpMH5Pa6vwak4/IQb2TdmSXAizDTOCx9N6P8CotG8/ZBbxnoVGY37cVRoad5SHXyhDC0I5lSXzwd8s56/3W5BLJyzbT2YSUCweWlag8i6DshcH6N3AleQv5+5c0MutSJwX6AZG2MQfLMf0OKv+rWfpDtpXy0GiYN8epSORvr7mtPjJE1ZDnzEMG2z3b2nBJjm/U4G2p52Zk/g8MfQ5jc2l5WdeKn7sImLpYgoM9VYp4yatQjTbJNSG3XpXcagPIMX4h1SqrKvvnFfY0djOraTDwRL8957N+cNREE8MgBQiA6zft4f1n9Xz/YUcIzYyan+xIJ7drhvRYCBT+P+pANjHckgUYJlUOpvsFxz27rl/+OvQwL24b2vDjhODxy/wI+kyRr7GUkESQhpJPgDkP
- entry: 18
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      sorkelquen gorgorquen halsorkel
  - {type: ConsequenceTaken, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-18, name: ralwyntal dunwynsor quengorsor}, wound: false, level: minor}
- entry: 19
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 7
    seat: 2
    text: |-
      yarralgor sorverjor keltalquen
- entry: 20
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceEased, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-18, name: ralwyntal dunwynsor quengorsor}, level: null}
  - {type: ChapterBegun, part: Session 1, title: yaryargor belsordun ulmortal}
  - {type: SceneBegun, id: scene-20, title: yaryargor belsordun ulmortal}
  - type: PassageWritten
    passage: 8
    seat: 0
    text: |-
      jorkelyar gorashral jorsorwyn
- entry: 21
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-21, name: belosbel ashelsor sormorver}, wound: true, level: minor}
- entry: 22
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-22, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: dunverquen corjordun ithithmor, heal: {id: consequence-15, name: ithgorash corelel halcorlor}}
- entry: 23
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 0
    text: |-
      morlorver corgorsor beltalcor
  - {type: Attempted, id: attempt-23, character: {id: character-3, name: elbelith belnorkel elnorel}, question: belithos quenbelos gorjorral, challenge: true}
  - {type: AttemptAllowed, entry: 23, id: attempt-23, character: {id: character-3, name: elbelith belnorkel elnorel}, hinder: [], aid: []}
- entry: 24
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 24, id: attempt-22, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, hinder: [{id: trait-12.2, name: ulkelver sorcorul sorkelver}], aid: []}
- entry: 25
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 25, id: attempt-23, character: {id: character-3, name: elbelith belnorkel elnorel}, question: belithos quenbelos gorjorral, card: 2, place: 2, answer: Yes, prompt: "It goes just as you planned, for once.", paid: [{trait: {id: character-3-central, name: vertalquen jorverral kelfencor}, tokens: 1}], why: dundunver sorelwyn kelmorcor, gained: 0}
  - {type: Moved, from: character-3-central, to: answer-16, count: 1}
  - {type: Drawn, draw: 6, sides: [12], faces: [11], proof: 5954eb3f3e6a1602da29d43b16d51f7532b5e6d004a06464cd51a0da76ff00ea, commitment: ed2e4ad4b5c848e26465f0fbbadb1db36f61294b774d555c325a61f002410505}
  - {type: AnswerTurnedUp, entry: 25, card: 15, answer: No}
- entry: 26
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 26, id: attempt-22, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: dunverquen corjordun ithithmor, card: 4, place: 3, answer: Yes, prompt: "It is close, but it is enough.", paid: [{tokens: 1}, {trait: {id: character-1-central, name: ulelquen noroslor dunnortal}, tokens: 1}, {trait: {id: character-1-trouble, name: quengorul jorhalbel loryarquen}, tokens: 1}], why: yaryarcor osduncor ulmorul, gained: 0}
  - {type: Moved, from: character-1, to: answer-16, count: 1}
  - {type: Moved, from: character-1-central, to: answer-6, count: 1}
  - {type: Moved, from: character-1-trouble, to: supply, count: 1}
  - {type: ConsequenceWaits, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-15, name: ithgorash corelel halcorlor}}
  - {type: Drawn, draw: 7, sides: [11], faces: [2], proof: 3fe8c07694aae81d5b68df85dc514a07cbff15114cc94382a2b65a8ae0d22991, commitment: 9fed108ce6fa13de05c9fb748eeea5f244aac55c062f34ec4e9f3584ab7cd405}
  - {type: AnswerTurnedUp, entry: 26, card: 1, answer: "Yes, and"}
- entry: 27
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 0
    text: |-
      raluldun kelyarash jorlorwyn
  - {type: ConsequenceTaken, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-27, name: ashpellash jorcorash duncorhal}, wound: false, level: major}
- entry: 28
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 2
    text: |-
      talcorver sorhalbel wynwyncor
- entry: 29
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 12
    seat: 0
    text: |-
      talquenkel belhalel gortalsor
- entry: 30
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 3, ask: play-13}
- entry: 31
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 3, until: null}
- entry: 32
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-32, character: {id: character-3, name: elbelith belnorkel elnorel}, question: belithwyn verdunquen norhalhal}
  sealed: E0/leaWrZXu91g5aMLl2C2b6tplH72BzjH0Wpqwc7czENZJB9gYrUNB0q31ybdiDloltZ1JSvckRIYnYX/e+fhPRxJijh/SBTSTIoyW0ef88N949scI2D8Yg+rJZNgBdewpMtLjZtKrALqQIqkpMq/NYzvyYWce8Xj9HvpcDBPiHxYVuWR41BezxOo8kHvbV+evUzYl3vT3g+mfQiK83MzJtDLI58SLihqASKtUaAw9iaOsRmuUEet2IEJe7OPaOgnkD91VV96GkPhiHFBuDb4+bT5X7uOEaKJ03tyJoKZ7eA69uX+bXujUMgPWwo6caX+SJjbsk8qBqvEzExDITy6TQ4+ex4V+xdvW8pRW/CyKYk2Fv3L1elxzr+N45ihsrpPYdsl0KGIouida2iECDMBhJHkhDOqUfe3Z1JU40fSyAivviCOKo3tTcj4WLNN0LyY6Ijny/4iGYMr+Zj6NMdNAM1oEqggMjFIO2n8cl3ytYWQwma4U3g0vMl4g7HRZHvZqnmgfQbLKrrD5tGLfqVg+gYAodaarMkCjePjRxJyofn7an9N/gOf9LYfzTBwn/pFb0S7aZXOndUSM/VdbsbTO4slQJo1WwQDJUlkbnmvTjG8Hdzoiu56+GomtUkA5fENsddITEk4ObfPnqelKg4Wl7sz144YycLnASLcUyI+59DEbgm1d2ipa8SCHS35bwTah0IJ3ugvxUQQlH
- entry: 33
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AttemptAllowed, entry: 33, id: attempt-32, character: {id: character-3, name: elbelith belnorkel elnorel}, hinder: [], aid: []}
  - {type: AnswerTaken, entry: 33, id: attempt-32, character: {id: character-3, name: elbelith belnorkel elnorel}, question: belithwyn verdunquen norhalhal, card: 6, place: 2, answer: "Yes, but", prompt: You leave something of yours behind., paid: [{trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, tokens: 1}], why: halbelmor ospellsor ashashith, gained: 1}
  - {type: Moved, from: character-3-trouble, to: answer-16, count: 1}
  - {type: Moved, from: answer-6, to: character-3, count: 1}
  - {type: Drawn, draw: 8, sides: [10], faces: [7], proof: 1150493ed246353f901e0ad6bf58c352534e0b07f4bc31c0bb4f16091b0c92b4, commitment: 128ba626cacbc9a590d1674f28b281ae6e34509503472ffbc09d7918227cb8ef}
  - {type: AnswerTurnedUp, entry: 33, card: 12, answer: "No, but"}
  sealed: rN7S7Sb4SHxwH/O1qZzz2A5Awk2/ZgzvKP5yoi9nMAy1tyJxirPxO0T2sGZ0Pf0hnYJPu3qDP6rnGm22BRwMDYrgSPD1Ad/vnFH7oOfIDtTtf+8R2+S7A25pPv/ePPO9LrqnXjhlfDaRihcB20oe8LtCmDWUGC3lwtgJJtNZs9DxQwmf+bo/alYugylATuwALawhCkVNvF1GcrZkt6RnBFhWwBDLEM4yQe8UCv+yE+DXUpFN6EKcA9DDE7W7CJYRjdPCKD8QuK/A+jfPDNuu1jiDUUT59sIxategrR9uc/VSzBwGDxAhrYJNg9USDtOTe5un9aHC65rYASMjNmq5P9AWrJbzQWo5tGd0JbQR5eseM6T7fLIIShZb9UcPInxspxzKK2X6DUqTHFWZW7fibKDVn+AjkaCFEmfaq647qVL5VAuk5nMg/UH7SUZL/o7MJqKXck4Gnb/V+KVgqbUcwK/Z8Txc8Rd09RsLfbb963CLYkWD46z0GOHfxcsUnadjrMwtC/I5xrGb4bfTy0uukd07sLWX7Xm98H2OUrmA/wqZ9H1m963zVwNlfxZEZ7OTGs4UuDGDE2Gi/1XGRPIUk1ky+Ik8xmI+Kq1nHuiKBaI8vF/Dxzz5aNzvPmGkHsoDn8QkwejYSOUTo88QlYovqIbig98VkB/PiiNgqCBxGhZK/0Ncb/w6Rshuv81Ms7CZb3IX+shoVAJfcqqz
- entry: 34
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 13
    seat: 0
    text: |-
      pelldunkel osfendun verjorver
- entry: 35
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-35, by: 2, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: joroscor tallorquen morithdun}
- entry: 36
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-35, character: {id: character-3, name: elbelith belnorkel elnorel}, paid: [{trait: {id: character-3-worldview, name: norjorcor elkelnor ulvercor}, tokens: 1}], why: dunjorral belpellgor sorlorpell}
  - {type: Moved, from: character-3-worldview, to: supply, count: 1}
- entry: 37
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 0, scope: always}
- entry: 38
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceEased, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-21, name: belosbel ashelsor sormorver}, level: null}
  - {type: ConsequenceEased, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-15, name: ithgorash corelel halcorlor}, level: minor}
  - {type: ChapterBegun, part: Session 1, title: verkelfen sorfenyar morithjor}
  - {type: SceneBegun, id: scene-38, title: verkelfen sorfenyar morithjor}
  - type: PassageWritten
    passage: 14
    seat: 0
    text: |-
      mortalel ralvernor ralnordun
- entry: 39
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-39, by: 2, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: ralquenjor ralralkel elithral}
- entry: 40
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 1, what: no token changes hands}
  - {type: CompelDropped, id: compel-39, character: {id: character-3, name: elbelith belnorkel elnorel}, how: lapsed}
- entry: 41
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 15
    seat: 2
    text: |-
      ververhal wynlorcor versortal
- entry: 42
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: gm-18}
- entry: 43
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: null}
- entry: 44
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-44, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: keltallor normorhal belsorel}
  sealed: vWh8Y/0bR9XORbDPyVGtaMJqXeIuLoDNzQH5RGzxyBm9GejDCzyFHj6LKkOAJuU35fr5u9avX82i0Hz84esK4qmTArf5OuiXszb+1yiKoSOMyjBMgsIRalhHuIpOFXC+3LH2J8C5yCCQPTO7Cq6qdFw3FzROONqIYn4KO4308Y/q4Jr80ZY6y62K6tqKtMI8EslPaU7Q9Mb5Yh/zIuXcQtx3rEfQXl8G3qau4oIjdurKzg2r/y7UgPK/Mld9ZksMqI79XbmWSB6e2cM7MAZVeeJ5rMjLNEuHt2eH3XCVeQu+xVaouqpr5D+RmX8MzhLkwrYgMaUnIIREfA4atVfgxFCY9CBykfASoDUVIlw+G+1ibIucDinvwzP6f4QAeD6g5H0+6BgzSmq6heMVFTxp04NbJbYGChKg0x4XTEy+esJzL2q027tObBC+HPQ1j5PorpMPSnj0ucz5QH3F7t/HQYeE2h2+kTVtV8/THi5Ar6sFl9qRSgRmeIJeaR2Amlpizhr84r5fbqetXu2WoGyYM+9YTWC40PPdvPSNd/o+0Ep2yAop8sWtlXH34nPaWKTBlx7eT2BKdir0v2h46JLkMX4Fnd7AhImHIutOBo8X1fWuquxtbh0eypqxAPzGlWtlJV/swX1MQTnk98PqRRqIkh0ycqoEjgmX3tF7MTBpcsEBqLyYdwBJYsXrxl8lo32DKq+Q3KJe3HP/hN0o
- entry: 45
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 46
  sealed: cNX/CY6Rfx8bmgQ/6dgGv8jjQRfv0bs9kQbItfkbs++i7MYVV2oI+NhgxtP5sdSGxdfW7edwfRiRdGMSsY97qGKpLIhkgtNZpZ3Z87x28lT7IzTNuAOCAadKSChASMSYJU0DWTojU2SHwrbyeBFjY4bDPlnv5kKX5cWAFRp02q0bv+1MukyDC6R/KnOIXnfqP+E03N203GKDzfFkwrL5xzWmx2Uz6AkEwEwnmxoKz696C41P6bzJ3Hsuw1D2S3Y7QXmTYMfKTs4702Isq6ZeT9w3P2jCZxNRYz1a4776Mwac4bIGtPf11iMaUiUbT3VRIIbXrxmzu+kc20HwKOHzCSeZWlHRB44CN6k6ebuAlTCEPgBlKKEhNHYnt9DD1W6cQaCg3WHBjJjZpVfQMQVdqFDmOySAONub8Mb0PL0VSLA+ZE5fe53W+lF4LpGl5G5hP3bvezuP8pqW/ZJ0CftrAPQVtxfwhn1wYRJ3FX4JF5n+h2QDP64fL143NEo1ZTc7ikHu0oM1rElXQPQmLW7Pbw9RNjtArLvZx/ydmMXEbMIQpFQpW8xMK5oOpKW4wf4FP6msaIjtG3+DFqxMQfstMxKGKV+JOM23aealdb7/LrvuJT++owOaMQIl7d8kUqlFn7zlYGoEp++N8UFqSlklzxaqF3HdiJ9uwQD4wVto+DQGCYl6Z3K7Mi1bBotxyERQLW8rErCKFWOzfRWn
- entry: 47
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-44, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, how: denied, why: belithjor verkelyar norulmor}
  sealed: KIJiP6D2fDxsyP32eKX7Od0niD2oMjTA4yIW8b96VAnu2seTFhB0F+2rmPRkUaNe6g3rSBQ2PMcDI9LlfzS4QWjKgMic7WtX0v1UpEffrTFzU0DjlzXytwkQ6UE9f6J+VC/rpstiwytpDoUuSAbc+4dmVAfLgG4cDTqqBgumVpm7b3ZwKtE5A7vEp6uMRIqwALDGCf7Qf6qtftSf6cLMiwd+qdqufM8Stz021jPqGPf3orSjmCVtYTZYFVHK1DFOpEzY8rc/j7Le/f5yxdqlDnl4BPIoJ20YDaRuDePif23LSJlTzQZFhkj9AknRvrwGS4/W9O98WaC4AYFzQ16U5XT0fNRqNih8WFHnvNXJxqykzpdohyLYf2mQDR6RHEYkS4BB5P8ieoQRDx5KOEPq2UpWq/hOSgrLmup8wLV9ATH5ysvTJ1u7ODYnX40vtdH9yEb8sO0DmatJpa6WCnBmjGrUsyxgIBX1/9+40qWVpp9INCM/1moY5T/gWBAPDCV7hIu+MPWmf9OEdNWrrDSsRX8lqe86JQ6J5W3WDkWRBZmh2cVNdeSPshqtKhlLfscfFkxHKeXkCPAZl8VW40BHhOxEoryzUeB/jPdWBoBrhZb6m4Y4zXVcnJmucvSa9K3pJFhR1ItCr1cfH8zVHuTfqPMA5+1shswQFjIEJZFUpZYMO9CJi+a/V1a+BSUaKG9Y5lDKk0t5d7xAJ6Sv
- entry: 48
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 16
    seat: 1
    text: |-
      yarveros ralwynwyn talpellos
- entry: 49
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithkelnor osfenjor vergorquen}, consequence: {id: consequence-49, name: quennorcor ralsorhal vercorsor}, wound: true, level: moderate}
- entry: 50
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-50, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: oscorcor norbelver fenquenjor}
  sealed: nxU5ZixRYR2lfyb2AtBLXq+aQ69+phb8xzzMT51cw74ZLSaroP8jph0qu8boFJ5fcpABtCewTsvN+XWHjXfEyHFo9Ki8cVsRnhoJommVdXrtDmR1QRfQYqpA5K7sS+g4jQHXVoeNvoEutKG7BifWwRmUc3F3UVKxwJ5V+nGlfJWXjuNYIZyBxHNAcBkatyTqT2c3gmFBvXOUWp/EZYNPuiBhRUV+99pER4OeGe65FdaLSlDFGJV38uQfwF23BAz+p2gq4PI3hZValLPiczOUFCE0t5XLDoU/JJJdhE0ercQeOwFdKE1HwYMLYoJb/duAi4JorfeUx86ugj1XHuzC2gigcjKsAx1Xj85Hi5DuDZ+1+NqrWfWtDQU8SzVvBXzX68gxr/qvNS59FP57D/8fjSWEKJebFSG4OdC4y7MFOfUKpNwoxACkocGBDQNvAQ3uX1mAVTtrb7xJDAYaae0j9CK7uXQBEEp6Hn3to/8ydHjjXnGgfJOsPxzJDR8tU99yHr+KBz2uOjEs71veHGScwGbeI+A24zfQNraxcwmxZxx7wLN/kbQ6tgtuAzXpR4e6I/VNPeUkmfWNTA6ZbTegUCY1WbRsLwfC1P0VH9/lCQS9Wd8dRgBKRx5npnqASuaMzX2UoaU5VmI0Po/wVRBpG51CcrE83bB5vHAFVpb/zwaHCksQZELURUKSvAvZvj6x6pCIqngJPNQH3J17
- entry: 51
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: allow-attempt-50}
- entry: 52
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: null}
- entry: 53
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 3}
- entry: 54
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 55
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AttemptAllowed, entry: 55, id: attempt-50, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, hinder: [], aid: []}
  - {type: AnswerTaken, entry: 55, id: attempt-50, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: oscorcor norbelver fenquenjor, card: 7, place: 2, answer: "Yes, but", prompt: It hurts., paid: [{trait: {id: character-1-worldview, name: belgorhal ithdunnor fenkelul}, tokens: 1}], why: quenithsor sorraldun oselsor, gained: 0}
  - {type: Moved, from: character-1-worldview, to: answer-16, count: 1}
  - {type: Drawn, draw: 9, sides: [9], faces: [8], proof: 2a0ef074405ff0e25c075c4c808332a664274896696edf8d82c70ba06abe534b, commitment: 03a206c64fd0b864dc3d603f6120f3170d042bb322432be002591239da79ae3d}
  - {type: AnswerTurnedUp, entry: 55, card: 14, answer: No}
  sealed: 5HaW9y+gyQaFzarFkz8whqwQ0aIa1rVCuJL8jcGgk2Gd/+LgHesysS4S0LEE5sokLrVv5nMLXMBcM0z2PFOoQho62GynFUTEuFhQNyOXy4fHy6g2YXRoUDltRNtc9RNesfFvD7qUbx9hiJgSZTEHLFqdlLwLtraBKIjM5GW8fx3GMdS87tACraK/RsZQbEAgxjH/OHKlB1uH/TwpVon9ggAk3j7zsoxYH7NlpkyU4jEZh7WUFxGsCeeZn51pWTqbCZVZu3c7rymXxyrb2miS8knJNgBGcimxOua9Cr/1uxbNhf0AS2GyETDT6HpctSAZhensBwzMBon8tKmnXPMhuXubYd6WZiOEA8s4m05ML5IHdq7WKk0fkT3iq2Kmme4M1mK+yiuak58kyw6GPhgM3bX9dFNvUQ8eGu1Dxnqq0NtFwqR8ZWGbeE9GQB4Fmg5W7BHtB42jAFv46XAQQIwMcmoC+W9tQV06COg1s/9MzfPJIPioF7E1IfjOYBktvENvzAB6J2qFyO9D1NnWg0b0U7ZPeUEH6q3eP/NzIoqIevtUsxfhIPI8BPxs25EqnbwR/QQcYw6R8BXKiJAE3rQMDYpAFrmp0C738eFCB/PocrtbKjkcET1hhubV+NhJrahbLCL27G5FxZe58lIOdTcrrSjKZBfQSn3tjIpLSkn0gHgRFhduBjqmKgHJ9NcxczuHiTRgsbpiv0LXPzzo
- entry: 56
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      talcortal fenlorlor yarwyncor
- entry: 57
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 18
    seat: 2
    text: |-
      morverpell osmortal coryaros
- entry: 58
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: always}
- entry: 59
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 19
    seat: 0
    text: |-
      fenralquen ashquenel ashithyar
  - {type: Attempted, id: attempt-59, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: jorashash fenhalyar dunithral, challenge: true}
  - {type: AttemptAllowed, entry: 59, id: attempt-59, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, hinder: [], aid: []}
- entry: 60
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 60, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, method: kelquenkel talralral verulash, trait: {id: character-1-central, name: ulelquen noroslor dunnortal}}
- entry: 61
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-61, by: 0, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, trait: {id: character-1-trouble, name: quengorul jorhalbel loryarquen}, how: gorelwyn ashfenul pellsorpell}
- entry: 62
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: CompelRefused, id: compel-61, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, paid: [{trait: {id: character-1-secret, name: a Secret Trait, unnamed: true}, tokens: 1}]}
  - {type: Moved, from: character-1-secret, to: supply, count: 1}
  sealed: vzOVF3qSpK6kvIFxbMdGxf4qQWKO0VveTdNrvwXMiglhxN9pgqjhOS+c+VbR25FgNZ0vp2LTfPuMRxkMz1mgHxXwet46/BaOH3uU6vo9bjDsf2uAZWsll7C7tv/yp3KhHvpszQvGlviZbUKhZWYXqhBpUHsPPNVkybMIytJE0Ns034H9YrgOfnSdBJYPQQ+wIrCg9z6/8SyhtwL/ES/EJ1IRbbg9uSH3ZjuKARNXVRbp09yZqNT0q8YShAN/fhYVPmrvchVbDriJw65BxpL4cCH8Zk4RCB7i9J5e/Isl/JoF+wIjswTH0uk7GiCjjZr2clgiX8+yzABQeePwaiVgES8GhnC3GA8GCFytshTNLBpEXtLSjbZ8OPNMSDgbs3cw/WOxyIlZ390eT99KikqRg2KnyKvkcAn1rY4i4Y1CHL9tznMut62N6No9eClkgK/DYOAFI/rBvem80Pafl33qAtPsAub5wGjLssTRwNM/+Cv9LsEixsHTNqhvW1Gnd86qbZQsAwqC5L2bVyaFjr4NtB4Zm129Gv4F4VVz8mTDC3soBPau8U+839YRj3pixvpn4+spoGdwpdCwtbBRcRStYIw7BjdAdgNPa0Tht9ULRBLGwXUiicy+QRiYBROnpqPCZTJrVe19XHhPpJ77jIpfsx3zisP9iazqqvbN0+YOMkDu1v+I2s1oAeeK+ebWBZj1aZey+praAX2UhgK9
- entry: 63
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 63, id: attempt-59, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: jorashash fenhalyar dunithral, card: 15, place: 2, answer: No, prompt: It is not what it looked like., paid: [{trait: {id: character-1-open, name: sortalos nortalcor kelsorhal}, tokens: 1}], why: halgorwyn gorhalkel yargorfen, gained: 0}
  - {type: Moved, from: character-1-open, to: answer-16, count: 1}
  - {type: Drawn, draw: 10, sides: [8], faces: [5], proof: f95930147383675efc519cea0e54ffbf824caf6141dd97ea893d9e520c9c941c, commitment: 8a4f7069058b620edd3798bf1432c3934b05ca35127a51a83184f8d7d25bed69}
  - {type: AnswerTurnedUp, entry: 63, card: 9, answer: "No, but"}
- entry: 64
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-64, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, question: jorosos ulpellgor wynpellver, heal: {id: consequence-49, name: quennorcor ralsorhal vercorsor}}
- entry: 65
  sealed: dyO6F/S9W1Uyr45BfEq4NR0e+P3/CqCpCVQgnkOV1cpIz6k/einWaT7jj3lazS5uhQmwE7R4yNcC1vRVJfXNmwoZR+RVlKzEPQkXXt2B0lwq1zB0wL4Lo+3ZO8D5sT6W7wq11LesOJmbYHZMvFUPUoSyMG1g5PAjIRuKWGcuPOE/oRd8yj48vzqX2Fjdr6CON4+TIn3XI2XykARahY97VARAPGkqajef7JPcDcCQu43zk9zmfCDeR0dneWsh+IlfLyGfKOt9b9QbV2c276Az80Fbm6thLloYAghn7BkczgvI+bxaqD610KGk67jDNEmaoKhJZuoOm6xHdfSWJFDhHucAP5MI0LpDyrjCLo54h9b1F9HkYmBNmGZW4YRfzrSQWXuSVppbH04nEEnzGxtOjp5TKq81jy6Y/muPx+TvbpYccsXDK3o+gSiTU6FZAa5VTFYPlRqQ5OfEC6vcusWqyox3AUByLqQQkIN9B5qCLUoli3WkkQlfrYhAwswdIvtAV7pQpJU1pD/u2eptVBKOyUkRJzQe77jdaVjhuOV0xmbQekOiM7scEZs8POJ14UkRkOBhF6X5VMzD13yEEMzMu5UR1ED+OWpqVZDfn4cgIFUtDKGsQ8rYDACcfxomQPJT1w7w+GuWNnUAMEJwLNGvWn5FH0MZZWRwjvJdMydi501jeyNyzSxzcTRQMHDz1x0g8NgtS2AsaJqyWCd/
- entry: 66
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-64, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, how: denied, why: sormorral jortalel vernorwyn}
- entry: 67
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-67, by: 0, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: elmorbel vergornor gorkelel}
- entry: 68
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-68, by: 0, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, trait: {id: character-1-trouble, name: quengorul jorhalbel loryarquen}, how: duncorith wynfental corulfen}
  - {type: CompelAccepted, id: compel-68, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, forced: true}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 69
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: tell-60}
- entry: 70
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: null}
- entry: 71
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 72
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-67, character: {id: character-3, name: elbelith belnorkel elnorel}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-3, to: supply, count: 1}
- entry: 73
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-73, by: 0, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, trait: {id: character-1-trouble, name: quengorul jorhalbel loryarquen}, how: morsorash osdunash quenralfen}
- entry: 74
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-73, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-1, to: supply, count: 1}
- entry: 75
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-1, name: ithkelnor osfenjor vergorquen}}
  - type: PassageWritten
    passage: 20
    seat: 0
    text: |-
      ithulul norverash talashpell
  - {type: TakenOut, who: {id: character-1, name: ithkelnor osfenjor vergorquen}, how: dead}
  - {type: InvestigationDropped, character: {id: character-1, name: ithkelnor osfenjor vergorquen}, how: lapsed}
- entry: 76
  sealed: EoELqh0spGOAn4qw7JPQQAU8/vcAy73+XmHfA1W+Itaz1pWIyejsH7qdTHBublcNXFiqZf5AvWjbaUVPLGRcIRSqMnikLjKZFVQz/IYgdmOc0luO9Cj/KYSHNCy6Ii5+2HP8bHCq2ix/ECIzPeR+D+Bx/ThkQqmfy0+gKNrdDhH768FI0payNz5lFAMtJUnooaq5tONxyJFZhx85QsYdWQvgU5/DTE1bkIDUDaX+a2Gy6mTQG4St4nUYimufSvNX0dy9tlETTm8W6xCnMVqzMvowUv5cJoJu4kMWZ6OOZ2h8s6OxOu42Ahd3jztJvOu8INz6ovwzbT2QiM2OoHcdmlTtCA+AudYmxbtVqjrDKrsuMPXIfpFqBiyIzwCneBC7RLB5uNuzTqeNdFPVh3uB17nvlcniUxhpFA8H4owGDxuul28Y9QY7Czqg+L7BIEmUSnPhqHzsFRGSGu++b3Hfc+t1sEw9AI3LKsm/wbu+K92BoQ4Swg+pMfuix/+4wOB/SCyH9VgaR4ek3iA5A+5jJhwJRg4KL1AFLQSe8ooCnaoiKLkZoopeGR6TTbUrc6MGwfbFMoDR8Rm11ftYtK2NbL05NEzGh/B7Rb4ojIJYJ/5uOOR6iBfdhDyqq9JCglFCsIC+KYv2odY37JOqW6mVEOGSet3KbuembD+SqsQA6K35MBUVZzHCRHHpln5d+FwAKu4neVfMs/QDwLld
- entry: 77
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 21
    seat: 1
    text: |-
      lorcorwyn quenquenhal ralcoryar
- entry: 78
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SessionBegun, number: 2, title: gorwynmor ulpellcor ververbel}
  - {type: ChapterBegun, part: "Session 2: gorwynmor ulpellcor ververbel", title: gorwynmor ulpellcor ververbel}
  - {type: SceneBegun, id: scene-78, title: gorwynmor ulpellcor ververbel}
  - {type: Moved, from: supply, to: character-3-central, count: 1}
  - {type: Moved, from: supply, to: character-3-trouble, count: 1}
  - {type: Moved, from: supply, to: character-3-worldview, count: 1}
  - type: PassageWritten
    passage: 22
    seat: 0
    text: |-
      morulnor pellquenmor lorelkel
  - {type: ChapterNamed, title: jorithmor ithgorlor nornorpell}
- entry: 79
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 79, character: {id: character-3, name: elbelith belnorkel elnorel}, method: lorversor fensorfen pelljornor, trait: {id: character-3-central, name: vertalquen jorverral kelfencor}}
- entry: 80
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-80, by: 0, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: kelithfen jorlorhal coroshal}
- entry: 81
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-3, name: elbelith belnorkel elnorel}}
  - type: PassageWritten
    passage: 23
    seat: 0
    text: |-
      dunquenfen haloshal belmorbel
- entry: 82
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-80, character: {id: character-3, name: elbelith belnorkel elnorel}, paid: [{trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, tokens: 1}]}
  - {type: Moved, from: character-3-trouble, to: supply, count: 1}
- entry: 83
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: "Session 2: gorwynmor ulpellcor ververbel", title: jornoryar sorelpell quenuljor}
  - {type: SceneBegun, id: scene-83, title: jornoryar sorelpell quenuljor}
  - type: PassageWritten
    passage: 24
    seat: 0
    text: |-
      sorgorver ralbelnor quencorwyn
- entry: 84
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-84, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: pellquenfen ithralel lorfental}
  sealed: cLX/7aidxoHA/wBaIG/9Rml4vdY3HBuDCXm2dPUjRPhLxuw5m7YzJDBOSIBb9t8pVtlWVYp5ChLeL1CS1SaYPPWrvkXLMPwwgexm164osQiDX5NhKih3PdTBrjmL2Lv178SMXHdfNfqBRQFOwtaaeS5d3/OxrK7HryXBGKlsYhJ6ssZ2KqJVPAoprj33RMAtAsKiB5uGdAt5Dxl5m9eJGFJnZK1HUdVSFAImN0RfLFeEoYKbsw+sjfeBc8mXWrbpXEd3BwYc6tJb+T5LQZOvi1zdTu2mRGOMMjvbU9N1DPu3fJSASCl1TR10/6T3J97geWwDgZuQK56W2B3jCPoPmvLROUT/AhQHvQISUXpMTA1+D/hNyjVZzwE521wwPEC4OhtaBPstVPcMP+ThfuB+l3r6EReqgqyAArlNYF9wTtTmbBg78QZ3cqJukS/CF2cXSJk898oeWM8BzNufyyOGfv8M0ikOgTOK+4qslaK0vGloukHhMRhOU5EVzPUOUZ7d1jE9O6R1YzkL0HM1sTzE48D1FpUDqmtRMLdN7IE+Hdf+g6ZILw4tsB5cpWM8sX569K+cfWEmwYW8KI0qaydsfl0ljyQT30alfzUzqPGEZQpGQCQ7EE9gTHJyUS9GNgHQnnacDGZWqz01c3nteD29ZKElHpwRg52r68W0AIR9N9e1b37NvFkqduGr06dbWlIH/TvyRYcW+RDAp5sK
- entry: 85
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 85, id: attempt-84, character: {id: character-2, name: cormorral norhalbel ellorkel}, hinder: [{id: trait-12.2, name: ulkelver sorcorul sorkelver}], aid: []}
  sealed: LPHB4IpelPU4CsYryUvJynw/p9Wt/DA+KFyaSgFWONt8QEORc54VSarOKBAqDIeAM4Zz8HmzyGHdzI+3I9TiLdFy7Synm6sjt8pljUfQx98SheFteYI+Ftzu0GLPhvzBPboWuZIRGtoXKBZMLD8TvuiW3T0vTe+A3Alt08LTi1Qh3fPVDVfCFf9wGpF5Q1ihFqdwA3PZd7m8bqO8/nigggW/tznAbjRR64P2nLE5lXr+K2VJAy7WgTHA6I0TSlxLIKHqriP3f36lW0NgbK0SlvA5L0jS3dILB4b+3/hmu1dnBo2MsTA4aqQ5deDEveo2qVP16WmAXFNlho7LMlKVKuXFgdRC8X4tEeV0ZrJspPuefQJpl4HaRThV4QzwPDAm6jOh0wDRTL4CYiS+MkVog+3Rhd0wAjl6KcQ31viGA5Nk/cuvy8zVxwNgsmpO2yHtXOO+SCutOiST9bdCF7IjTcflgtTeule+DY9uOSy/0/0mxSrEoqDD1XhTtBAQNrQo26QCXEhjHJ4Rd2bz6fMZ7Cwzaq8X+Oubm0URJYXajf4ZEYLBukjL0IPwSZ+VsvHxJKbfswUfnFHUNI3b0l30I6uPWAEHArExGdH24fM0E7XVjAByqtlclOWamZbch2pa4X6SUDDtlDlkkfa5yPYCDQ+j5K9ejZNGe+HnoWmft8kh/3LRO7AQuqhE3q/4bcu0KfwTAUPG7G0ip190
- entry: 86
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 86, id: attempt-84, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: pellquenfen ithralel lorfental, card: 16, place: 1, answer: "No, and", prompt: They were expecting you., paid: [], gained: 5}
  - {type: Moved, from: answer-16, to: character-2, count: 5}
  - {type: Drawn, draw: 11, sides: [7], faces: [2], proof: 8599fac1d96ae4e8c1111c5a4588b2347aa0061eb405053d108b8aa90258df2f, commitment: a9cc3b029bb1bd0817736ef555875d298fd98a76c0b7d90a90141903bc470f07}
  - {type: AnswerTurnedUp, entry: 86, card: 3, answer: Yes}
- entry: 87
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: "Session 2: gorwynmor ulpellcor ververbel", title: jorralith sorwynjor morcorsor}
  - {type: SceneBegun, id: scene-87, title: jorralith sorwynjor morcorsor}
  - type: PassageWritten
    passage: 25
    seat: 0
    text: |-
      haltaltal ithnorith ralosith
- entry: 88
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 88, character: {id: character-2, name: cormorral norhalbel ellorkel}, method: vertalral jornoryar uljorbel, trait: {id: character-2-central, name: dunverel rallorash dunnorlor}}
- entry: 89
  sealed: gUl01AUcZ7+nxGQVgMWioIhECBGxPT8qu8aXPo4gyREyGdaOmLMQFYZaMCt2ZBdSY+PQi/XPweME1MAxLn+7YC2/HLWP8sPeGLrvagbzaUsE9IbPaAxhArYUMFQBDztF+HXWcm9UpfRI/V5X5r6L2EzJEjJLEufHGMN1tWjot1YXrWNQryFcyYJqf86wroHYKLvLON7V7yqLPJiJr+7jLrF2d3UKacmLH24zkerhQasgVebwykCl16ax2chBK8Udxz+xZscteJbhAZ8fgT7P5QTTTztFDG3oJsn7ZhQvdLOwkz1bgBpMYzm4qqBVFNVFudop2YEL76O5d4A9PGFvf129LXp+juZXO3K90bbNnJoDHjJWLc65viSaV66OyCTw9IA4kVSpVJaEiFG2uycKjWtscph75L9nkBWtV5sm0UVk8pIuiWVZWJKLKgS6FIZIywfe6oVCVICshEh763KqH9yYzhmJUhqtEGOz73wkciqLWLYhVlyu0SIvErNmlOneh5Q0ykLeKBzPQrXR4VDYOyEMh0fjXXfgo1zrKwesF07e5G3YBr1dMUu9oqquoyNO8v2O+10SkPjl8YuhGBD7dYFEDSRvrbBFnFK9Wov/yMo32f7VjJSOrAxqMmmeS3P0qJ+nHhrVGf57ISMiXmJeUECKxW/SMFQadKli5QX4y4Kvz8eOklepcgOeMKZqAilWaWlaCoCuuvI3lbGZ
- entry: 90
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-90, by: 0, character: {id: character-2, name: cormorral norhalbel ellorkel}, trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, how: wynralul norquencor haljormor}
- entry: 91
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-91, by: 0, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: pelljorsor normoryar dunsorjor}
- entry: 92
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-91, character: {id: character-3, name: elbelith belnorkel elnorel}, paid: [{trait: {id: character-3-central, name: vertalquen jorverral kelfencor}, tokens: 1}], why: mortalpell verelgor wynulith}
  - {type: Moved, from: character-3-central, to: supply, count: 1}
- entry: 93
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-93, by: 0, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: ulralith talulbel corsorver}
- entry: 94
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 1, what: no token changes hands}
  - {type: CompelDropped, id: compel-93, character: {id: character-3, name: elbelith belnorkel elnorel}, how: lapsed}
- entry: 95
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationDropped, character: {id: character-2, name: cormorral norhalbel ellorkel}, how: withdrawn}
- entry: 96
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-90, character: {id: character-2, name: cormorral norhalbel ellorkel}, paid: [{trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, tokens: 1}]}
  - {type: Moved, from: character-2-trouble, to: supply, count: 1}
- entry: 97
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 97, character: {id: character-2, name: cormorral norhalbel ellorkel}, method: ralosos ralbellor talosnor, trait: {id: character-2-central, name: dunverel rallorash dunnorlor}}
- entry: 98
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: 2027-03-02T00:00:00.000Z}
- entry: 99
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 100
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-100, by: 0, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: dunbelbel duncorver eljorsor}
- entry: 101
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 26
    seat: 1
    text: |-
      assign: A1
- entry: 102
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-102, by: 0, character: {id: character-2, name: cormorral norhalbel ellorkel}, trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, how: ralnoros halnorquen pellashos}
- entry: 103
  sealed: /zFaxJidMikjMEvHiX1dj/3M7s9kjkATwJNyMC9L6+lfVKNg3Wt2qobuIkTiAwsypmPXf0EgvIetCWn/u7y7a8r0hoPk39soPVzIVWloNlWa7B/I9G/fvxkVOEQIyFHnuEHqRLyIoZnnLrSn/KM5MmLjcz02jqFNzFcTsR3GiBh+xkfgSnd8CA40hvzIiGacW0zw/vK+tap9TwgBy8BmjnBLv01p7X6tRAEibQGKYNIB9aH4jOyyep1QunsidvhUeCWZW+rMzMN07KVoKGDapybCu9o6/6QG/DJEb8amvvaIPyML+LC2WN8MZLdE+HdC55fA5j5EK7q23B44aW8oDb6BcNk1kaUp6xRYPFo3WGGcmW4FNePBDp77uTm2cPyXrYWPUR/+0q3HRg6YY9qo13MJxsouffIg87sXKB3lViTt6MkHkr/gKy256eFqLQP5RcT8xiSlcvVgM3n82Ak7ji9ftA3ozxYX/Iho8OjT/a1Tz6tfC7DP76ixEQq/Mjp7uHmpA6RwRSVqRY81r07w9UwUeJlNRnx1agzKjhsTUmiDK20eWJc/mLlIvZm46egg5qw7q0M255iu6ncLIgOCBL2Pa7ksjW22hQ4QuP6Dpp0J5yUj9nLqzg/G6pcIai5tPZRPrWHEuhhqOP8BjeT/24U2SqatTAzTylXBnShfpniD5IALFeFjVIrkzvTBvc2vppQ5jYy/FlJBBMzt
- entry: 104
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-102, character: {id: character-2, name: cormorral norhalbel ellorkel}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 105
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-100, character: {id: character-3, name: elbelith belnorkel elnorel}}
  - {type: Moved, from: supply, to: character-3, count: 1}
- entry: 106
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-106, by: 0, character: {id: character-2, name: cormorral norhalbel ellorkel}, trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, how: haltalwyn sorraldun lordunral}
- entry: 107
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-106, character: {id: character-2, name: cormorral norhalbel ellorkel}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 108
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: cormorral norhalbel ellorkel}}
  - type: PassageWritten
    passage: 27
    seat: 0
    text: |-
      elkelbel pellsorith wynkelash
  - {type: ConsequenceTaken, on: {id: character-3, name: elbelith belnorkel elnorel}, consequence: {id: consequence-108, name: jorithkel verdunhal belithgor}, wound: false, level: minor}
- entry: 109
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-109, character: {id: character-3, name: elbelith belnorkel elnorel}, question: quencorkel talosral dunfenel}
  sealed: +sQY5b7nQHhyh/U8W0uMYOiDlZoqVX4MZT6UtmRwpFRmZTvd8O/1MBNNt4vI/dgHLw8+Lri96eUawTDCEtn5Dd76g9id5qWTCbSjnWyvRGA61RS5Wv6RRKfFVuI0yvIdvjyLmauBBAclt4TTZMWeW/oqiKwLqaMIM7IUAbuYcMqSIK8Yi6bEWercsGUr/EKcUOyfJMSv3h+Opfc549/jOptOQplk9mNyxwvARV6ZTV78WGiYqR9TfN0F4qHuXr2OLKxGVJ/p6kDRziOY7UVymexkwZjmXlDksf0tLugc6Y8rMMcfwTCEhP6E4KFn9sekNBXxKxpV+JUG2Ln1gbrEvv0HdlM+ZsCxP0Fv6+QxKZbdCS9xttp2CQo8h7zi7GJoIdjQqGvxH7cPnbtbmC18AGyW4AYoNqcTV4BctWJSzda2oDhadAqYxQ1aXUeSoCD1bsPtMmgoEjRzKgjwX5tMmrntQPaDT9gBYh2QeyCVI3N30SRZYkm3PmyD5vC7TXq0Z7LTwYJsWhRXi7nd0NpOYTJgs3tIU1cfFzClYz6p1EFqjgLAHjh7HVaT9Lkmvm2m9ZJdzkWBwTTG4NIBj6Ku1amc2UOAT6+jQ9xuRgT/QtA9sDnj0UcBcr6SJ32MbchpX8KqdWKiGctSs/1gdVoROGl/jbJ3as8kerfNpH4RTaX1FvjZVXnCrk2AINFHO00qiJdrmWY/wspy+6WD
- entry: 110
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AttemptAllowed, entry: 110, id: attempt-109, character: {id: character-3, name: elbelith belnorkel elnorel}, hinder: [{id: trait-12.2, name: ulkelver sorcorul sorkelver}], aid: []}
  - {type: AnswerTaken, entry: 110, id: attempt-109, character: {id: character-3, name: elbelith belnorkel elnorel}, question: quencorkel talosral dunfenel, card: 1, place: 1, answer: "Yes, and", prompt: You come away with more than you came for., paid: [], gained: 0}
  - {type: Drawn, draw: 12, sides: [6], faces: [3], proof: bb2077e34b9a72b594b3c92853c40fa36e70084c4e14812af4627a0ca1b2b7e6, commitment: 518864999e78de5e2844a5ffa5cfc464863a333e66c2a41e01ceb5a1f67065b7}
  - {type: AnswerTurnedUp, entry: 110, card: 8, answer: "Yes, but"}
  sealed: 5c+THGuABg4Y7OfQqLbI2sKh8vUBrLncKvEGp47BbqBKW5uhC9uqg6cJi+2xouS4i+b9JZqeL2y1w7kJZZUUrGEZmpFUfU95rQq++PRb5wDFBBDNR6+O0UAJmyqpl20sddLdI1Aq9uog/6e2pr7vMwZZ2td3an5XaLitm4EXUjaz4wD0j557+JrrzbaqW+AvVFr5BmUvpK4bwFylgEEtfwGe9DXuJuHdb2pKwkIBbbKG0uyPR5HpWhYVxWQkqJH7PcG3s5TwApEj4VKihiDTW5+Jb9EdBZeYvBLkH4nfllgCylQws5ImsUxP5x7TMnlq0ElYr0ZoAN0MT5SCq8ZNqJ5mHHuMbCEZPHS8fiZp4w3/HrWLfdnnMbxBqgFiTCa0Lhl8M6lfL2cpZNfr0ZQFjkEkBrCDxXTQF1N8UkglyR5kXxw44263WTYp3HviajnvIEDn202aZiaX07I/AfMLWUqxZ9u7Bi4HTB9b+0ltr9HG+nrKB5SozqFQNdsyiaPiao6UsCignxk+Pfi51VM4jWqeVz3xj/6t24jKm9dN6HxQHrYbrJ8SHbla6In72Q6h+1cCwgjQlcTBjRHnWUNMYJhrUbk6XHtdhSPzDRzkM5WL8AF2G8/Z3G3AjmdR2FjHhWIG+EGLGam+KIKUBymPV55LNATp+niwKdM37d1Ny+BqpMSa0RTRyPqlwBvN1tTLvPLxaVu7TUXKY1Re
- entry: 111
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Corrected, seat: 0, what: answer 5 tokens, was: 0, value: 2}
  - {type: Moved, from: supply, to: answer-8, count: 2}
- entry: 112
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 28
    seat: 0
    text: |-
      jorhalsor jorvernor corelcor
  - {type: ConsequenceTaken, on: {id: character-3, name: elbelith belnorkel elnorel}, consequence: {id: consequence-112, name: ashashver ashdunos ralithsor}, wound: false, level: moderate}
- entry: 113
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Dug, entry: 113, character: {id: character-2, name: cormorral norhalbel ellorkel}, paid: [{trait: {id: character-2-central, name: dunverel rallorash dunnorlor}, tokens: 1}]}
  - {type: Moved, from: character-2-central, to: supply, count: 1}
- entry: 114
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: cormorral norhalbel ellorkel}}
  - type: PassageWritten
    passage: 29
    seat: 0
    text: |-
      vertalmor morquenlor beljormor
  - {type: Attempted, id: attempt-114, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: yarwynver loryarul belsorgor, challenge: true}
  - {type: AttemptAllowed, entry: 114, id: attempt-114, character: {id: character-2, name: cormorral norhalbel ellorkel}, hinder: [], aid: []}
- entry: 115
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 115, id: attempt-114, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: yarwynver loryarul belsorgor, card: 3, place: 4, answer: Yes, prompt: Nobody so much as looks up., paid: [{tokens: 3}], gained: 0}
  - {type: Moved, from: character-2, to: answer-12, count: 1}
  - {type: Moved, from: character-2, to: answer-14, count: 1}
  - {type: Moved, from: character-2, to: answer-9, count: 1}
  - {type: Drawn, draw: 13, sides: [5], faces: [3], proof: b0ec8d4b5f7f3e00c9fb9aee968d6e25b9a4405826a7b60853e3012fc1e653c1, commitment: 3b370c743de4e2755d992086559e2737e34a87abaa14c751579955a1f84fc01d}
  - {type: AnswerTurnedUp, entry: 115, card: 11, answer: "No, but"}
- entry: 116
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 30
    seat: 0
    text: |-
      gortalmor halvernor vermorel
  - {type: ConsequenceTaken, on: {id: character-2, name: cormorral norhalbel ellorkel}, consequence: {id: consequence-116, name: sorelos lorbelgor sorashsor}, wound: false, level: minor}
- entry: 117
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: CharacterMade, seat: 2, character: {id: character-117, name: gorulral goreltal elpelllor}, traits: [{id: character-117-central, kind: central, name: belversor corveryar wynithcor}, {id: character-117-trouble, kind: trouble, name: morbelgor corelfen ashtalver}, {id: character-117-worldview, kind: worldview, name: ithjorjor jorkelpell verjorul}, {id: character-117-open, kind: open, name: verlormor dunosjor nornorwyn}, {id: character-117-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-117-central, count: 1}
  - {type: Moved, from: supply, to: character-117-trouble, count: 1}
  - {type: Moved, from: supply, to: character-117-worldview, count: 1}
  - {type: Moved, from: supply, to: character-117-open, count: 1}
  - {type: Moved, from: supply, to: character-117-secret, count: 1}
  sealed: EbPulKwaanLyURAFqpbZtDBM5VJYQjYs6qo3iSzXZyq44HUI+JyPkF4wNhCH30/QvxqXjO/Fp43K6OGkyZYV5LtvzCmig2OzYzbQXNAQd4rlpFXHEwn1Hv4+pIZPd8d7OwJ2M3o9VRVtVW7759JmSEs6enAWpH0lBcWepTmZkekXBIceA3HCUjBNCkcCoMUcCQXPamPLjGzSisv/OG6lcDB6ODlI3kNywEtmew4qqiWG0tmpJZGYVKlaYNtEOD3Uy6364GLeZdZuT2onalSd4HwWwmKQrnYYts5jVTP5zqR4IS1M57fPuG5cHFiMJlN63ZaSzK8J5wc+Hc3KDbTVQKhYR4jhSpAn1yk86OlexpYfH8g6Ejd6zwptVGVWuhWmtQ02B9pGuMnQQ9QQybg9YfKYYnnuWG94lTNfv7XMkeSG1k/VBXEtC20xvmCk6bRIGqCrb+6G/DG+EyAx4FhhBKM3ZxyjOFNdrOjXXUaWYM5SZtgbMu4wUnKN2chNR385LZzJ6LzWL3ynqRZBmsSORBB7dCBbTbDH5+RfktwNZ/06WbQBaBJl/RByI6unhiZ5FaTu2VZnF2Exlf2PPue0OSakfCqktxaWxrn00CGDw2lDUkehdKQLl/hEY62BM/aXkf3OJeXNW3j6flO+xNGWzn7HdieA9wNZPl/daDu7FVGCs5sJ3Xw1FdrxGeaaYDZWFjc2yaO6Xq36X1H8
- entry: 118
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 31
    seat: 0
    text: |-
      wynoshal ospellpell kelmorkel
- entry: 119
  events:
  - {type: PassageStruck, passage: 31, author: 0}
- entry: 120
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 120, character: {id: character-3, name: elbelith belnorkel elnorel}, method: ulithul osraltal lorosul, trait: {id: character-3-central, name: vertalquen jorverral kelfencor}}
- entry: 121
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-121, by: 0, character: {id: character-3, name: elbelith belnorkel elnorel}, trait: {id: character-3-trouble, name: norfenhal fenwynver ulelash}, how: fenhalmor ulelnor talashgor}
- entry: 122
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 2, scope: scene-87}
- entry: 123
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-3, name: elbelith belnorkel elnorel}}
  - type: PassageWritten
    passage: 32
    seat: 0
    text: |-
      lorverquen verpelltal jorlorlor
- entry: 124
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 124, character: {id: character-3, name: elbelith belnorkel elnorel}, method: talcorel ithdunquen ulpellfen, trait: {id: character-3-central, name: vertalquen jorverral kelfencor}}
- entry: 125
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-121, character: {id: character-3, name: elbelith belnorkel elnorel}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-3, to: supply, count: 1}
- entry: 126
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-126, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: morkelquen pelllortal talithsor}
  sealed: 1y1KXrmqUVk+eujUswQJ25lg2kpNkjIULCkbBuMvqqgdZdmuwRKO4gUhngqmuzFIvdl6iPwJrbZ+ciniluMvq/YTfGmCJxEJbnkgPh1dDMZhCoLJibuU1dtSKYllYN5YPn73rJmrcazLaKKFfX0z4TsPKOSqexB77GL0xi7VHsm509qVGpRv6n2uxRD4Zro+IJD+eHt2TyNYtbrYlJzleWs+9TRPfqa23Gj3FILHAv9INLpb1KQiH2c1oB7OMt0xFS62yIGbOQeNJQXG+Xlht1uorCAWqhnjilj1BXhSyw1bBzBj+jpG5qNy8rnxruUB0gi5DlqT/e4GhBbP+Xp/fkp3Sv8TcJPhmfIRk6pBnb4AcZI1eutuYOocObCRcIfB9T9v7f9q8kvHDZj6SuQc400EjpK9dhrXQqXnTrk75j8craLqYRl+8dmRfvHo4Gz91mBdpl5l4SiRaredP4YHY2B/amL8uFSr+DmFXwORcLlX2ZP4AJsQj68UNOFzt9imCvGgL7BoX5Dwr/BYuo1iNWJOW7uNlhAFu1HGZeo2pDkSm69NZbZ3mrpojzau3h2+HV3k3oFarcCbIYASbyPdKvAaMdN6k7Zp15Or74n+FoIQxpm8sY8rpS+pkp8QC0pKh7fpFDf5ZunbrCiJgVa6FWghAxsLgmoKmmtZ7+9jHUUdFcANIGTDvuk1qA2X3+hui6O278/t6B8xjikE
- entry: 127
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 127, id: attempt-126, character: {id: character-2, name: cormorral norhalbel ellorkel}, hinder: [{id: trait-12.2, name: ulkelver sorcorul sorkelver}], aid: []}
  sealed: ft3hQajypBWX9OeyMSsGSlYznjff9m7Ond7N0Y6Z/OZc1Wvohf1yq+2e8b5RhYRY80xiljsox+7tpp01xkvGXVaZaRd9ONAZc8Au20zAVtzXGAsftiSPF/6ycuHgPhmRnGBgaWIDc6K/OczUk1S/SGi8APtp67IEJ9eIefkroFELC6EliOQ6t0dplX8WGiBG62ueoavMKUvMgoE8mSxQFqzMjJMxGbsWIREpPsEjMEo13jo7e13prvf272zATMIOziM4sX+6Ll63X2bus7n5vb7gv9mcMIkDE7znTUgO0pGll/t1LSxrRkkoDYw9cV5mmDpermvf4ZaQmB+p30rnI465lTgBXPStLYmbVxIk1tzq9lWoTaRLSWEXopdMIrQ3KRxo9lBAqY3TAyhbDFu8oCGBtBhsYvDGITJ0hpSq8rFfA/A2dKEZJebSKaPKBW4dASMr1jjkLjjE2EoXtGiom6TGuY90lkZ5mjQ6nRNznwyxw1tMywB/PnPFOSdzr7K9EJF+SFV0DbkFG/AWJRPs3N0c37vj4h/uvK76RCTcpJuuY2YefQzDmyfUlK/07m7CWssWfwM0BYBvzpxYHXD+ABKUE37JIaqNBKgJTA4ZYBN8EPrV8+i7kMZAaG5RJKege6Ww0YUb0aY1I8x+kCR1fYDSYIIhP/94vnmQkBQCoRk015jObYy6MUOcIMXQ2W2se05XaR3GZkeHqh0C
- entry: 128
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 128, id: attempt-126, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: morkelquen pelllortal talithsor, card: 8, place: 4, answer: "Yes, but", prompt: It goes in a file with your name on it., paid: [{tokens: 4}], gained: 2}
  - {type: Moved, from: character-2, to: answer-12, count: 1}
  - {type: Moved, from: character-2, to: answer-14, count: 1}
  - {type: Moved, from: character-2, to: answer-9, count: 1}
  - {type: Moved, from: character-2, to: supply, count: 1}
  - {type: Moved, from: answer-8, to: character-2, count: 2}
  - {type: Drawn, draw: 14, sides: [4], faces: [3], proof: 2d1f4f7efe52ccf5bb6155294d03efefc484faaef0b583c0b5e866c103458fca, commitment: 14c7a51247c3832faafa48a1484900565253e166f1724637bcb4e0a17aceeb0d}
  - {type: AnswerTurnedUp, entry: 128, card: 13, answer: No}
- entry: 129
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 33
    seat: 1
    text: |-
      offer: elmorver halwynlor lorlorfen
      spend: 1
      hint: talgorgor ashkelquen verelgor
- entry: 130
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-130, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: morquenel halcorral talnoros}
  sealed: vgg88fiH92UwyfftqaaGGcKfqRCHV4b5VX5aSnas/r5CY0KlH5MJSWQzWJVsmDejGLVl8epuKkktXtzTvX8ZFxawSqXVtr1l6bC47WrUBIVDQH2jj56SJprcsiWekup3ebY0nkgVrDpZ5zhd16mvCIIj7ctF+nP/ZGHbhwJBNurSa0AH3Gu0v6y8aNXNSfzMDyXhJ70COKrbOeWWpFsupnW6zOhLWXOxSkkm5bQ3J2TqyhHkgWL4Xf/q2NMbBWrhWZOCXfGaYnd5d+FTBL1LcpMDPvV3ZqKi+xk2U5FjEJqH/dNseH+xIcVkeAdo50J6sxEcMevmu/Q7BBx15yhlHucERtB4VpAL4eJc2x7jrjT8vDX52sTnQqKlwLT8eaL9EIKWfMK+2EV3IqI5zrITKtdJ7gACq1QAiMOHXwjaS2m4O3IPGdhpCKtu1LqzH6n7xti7PNl4w9FtXQ/TbUouYJFBJs2EEMvTUF7cpoLL3bX58FrhBGgybaVkH2+4Lflc6f4+5mWaCpmQul/hu5CCajY/ChmnN/19WN2r5wEhNU/JPwTOjHp3SkjYKDNAcW9aTHlvNPIfD+tAT2TB+/aqAFMpUuOH4GLoIvmU0ljhltOsK5y0OL7dH0ERGgKGJT+rAoriEl+7EZv4Wl6qtirf4YjKty/3Ew1IdS7BgTO4Ltf7+WJUN0M9o0LwZ5HZNWf0/jqnIHJpH0KjtS2m
- entry: 131
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-130, character: {id: character-2, name: cormorral norhalbel ellorkel}, how: withdrawn}
  sealed: EpCel0n3bdSw0yG5wYl4pRoTPnyfHRyyYDOnFTQ+IIUHRN8i9Cj2NUo8VcJb0SmGA1xZdRnnlxWfFUP8xq0V+pig2uxIL0XUnyt2bVNdeKVrPqIuOY7hcT+ScTfFZFLW9WYHHnHc9sKGMci15y+zkdT83NstjxG9TdLazE0/kvLEhHkrlLePQ4yAdW/iX8/6Kb8vY3mjBX9I8o16hSQ+BYWLjalmGxNMwM8O5k2jF3mqz+jCu35qI8QZZPdtd/1HvQSrcyAZSbNr5zIVcqlSMTbepsd9VT/SxCLoAEutDKyRLYSdhaztXdhOwGTghEahZbyEvi9yFZGJdqi/6qUwWvHIA4g9Lgqx7LjhmBDmTITQN2q0MwfBBwsz9a8Qu9iTG4Sk+8vJSjVJcwL0fYW88VmDnkPLLfyOvribfu0hwHp3OpBp5//jVCKfKSXlb/brFk/k7dxOYwC8Qat5GWsGNgVbMkiznScrRSGE4o6QyuihgtK+moIFx8exzjtekGikBUaon5M7iLaJBbChm4FAPWxleGKaokTehF7C7m0lgGKGyQ06OJM2DevExn/Nr2fi33j4qYTVRs5so+KSKth9FbUD+3HLRpF4Eu4e6ugZ1L60hV27MwGF9UyAxCJ5ibC9THiPZhwGKnzzjS0DAJkuau+IPYqVc9wlHr/wxtqdDWN+9kq1PshqndN75Tajb5q94pFgqC3CQXWSeblx
- entry: 132
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FigureSet, figure: {id: place-132, name: halnorfen ashjorjor quennorpell}, kind: place, traits: [{id: trait-132.2, kind: gm, name: gorpellquen pellkelcor gorkelos}]}
  - {type: Moved, from: supply, to: trait-132.2, count: 1}
- entry: 133
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 34
    seat: 1
    text: |-
      offer: dunpelllor elosver ulnornor
      spend: 1
      hint: gorelbel kellorsor morithfen
- entry: 134
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: 2027-03-02T00:00:00.000Z}
- entry: 135
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-135, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: wyndunfen fenosfen eljoros}
- entry: 136
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 35
    seat: 2
    text: |-
      kellormor ithtalash mordunjor
  - {type: TraitRevealed, owner: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-secret, name: norelral ashyarcor pellbelfen}, was: secret}
- entry: 137
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 0, scope: scene-87}
- entry: 138
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelDropped, id: compel-135, character: {id: character-117, name: gorulral goreltal elpelllor}, how: withdrawn}
- entry: 139
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-139, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: gorashkel morashsor elhalwyn}
- entry: 140
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: no token changes hands}
  - {type: CompelDropped, id: compel-139, character: {id: character-117, name: gorulral goreltal elpelllor}, how: lapsed}
- entry: 141
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-141, by: 0, character: {id: character-2, name: cormorral norhalbel ellorkel}, trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, how: gorithash lorversor ralfenfen}
- entry: 142
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-142, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: wynnorash dunfenyar dunfengor}
- entry: 143
  sealed: 1ZtAMwQs67waoORJ2M/uW2nUR8SC8Htnb+NLIqtB7s+FK5AWsSpZqYJBluXiQjdeuCCcvcmDsY8pU2JHzL6Maw0bM02233P/vScNlK+RNOLD9pT5K/IFodLK2mNRxFdiJwsjOBpZqzneygEd3dsJNDmQDDD2c9zNzDSP3kmDJfKCyb4gfoVDmQ6FNb1bLGWC3P0KzpO/S1jdNg9ronCzOMOzXeEhp/2blGvRY04aR9ZwPH1IOtj/B6KvZaqj1cKAf0WoBJVo3Zi28s+HchVVxMgd54Zd0J475g9vLg8B82+SKSpmqa0Qz+28WLuod3CjSVtUThpzK3OgXRgzHXWckSTKX1eL4k9Hky6GNZMjE/irCrGZkpxDPVYCx9q96kuDcTYFuGKNuHcoAqkKlBc5LA0GK4kX5ANQacPlIB+jYeVVJ+sn4HmFaV+DRrcAB+qMY0416c8RRHsT4CZKPoi3Rw8MmqB4pJBgMIo9f0Y4ArfpJzTt0VNu8x8nVeoDQfozutId61lITKWyqmmygrsMgcbJEjYzjibvcGhwZtQ0mD93m6imjETSe6jz2DmDRpYRSLaC6GUc2p6yaAKT7kr5gpoHrVBDEuowM2uKrUsltiu+aNIFH5bmDg7fpBmGMhYOAsbczaomSXn0Z7LwbGk6h6xWmydbkKeAFSQV9iobTMLRNEonR68mRulfIFhR++HQq1bjs6tiC5h6JBN5
- entry: 144
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-141, character: {id: character-2, name: cormorral norhalbel ellorkel}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 145
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-142, character: {id: character-117, name: gorulral goreltal elpelllor}}
  - {type: Moved, from: supply, to: character-117, count: 1}
- entry: 146
  events:
  - {type: PassageStruck, passage: 35, author: 2}
- entry: 147
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-147, by: 3, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: gorbelfen osverquen pellashgor}
- entry: 148
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-147, character: {id: character-117, name: gorulral goreltal elpelllor}, paid: [{trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, tokens: 1}]}
  - {type: Moved, from: character-117-trouble, to: supply, count: 1}
- entry: 149
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-149, by: 0, character: {id: character-2, name: cormorral norhalbel ellorkel}, trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, how: wynsorwyn halelcor pellosjor}
- entry: 150
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-150, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: yartalul norgorith lorsorash}
- entry: 151
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageAmended
    passage: 18
    seat: 2
    text: |-
      gortalash talhalcor beloskel
- entry: 152
  sealed: 5b9Em0ms7K4Kywe39J2DhRMCIrEGplebBtO7tIhrbuntuew+QGQ9USUl3XFbM/QstHZM7dk7FsCCnVwsFJy/7YcmCUa+ahR4KCl7p+Ajcetjcvc0VDQx/+Jh+LatWQ95kqoipuO5rBFZFVbpLrVNNLDdwhdeR63W79JVYAru53REbjvkVcJjd2SMsul5Wm7YOrNilNiAKBW2PzKRMticloODH1NKQMTCVfr8AJEuXLdlfjQ8ChLQlVKDWxECQBVMwocDTGHJL/Tda616bhRgsO64irLBFVWhu4zYLy8weBlsnrLGT9nAL5AZiBZA38XdF2Q2A81GVj28n9LNQUdlwR01p2je3gZ9W8Pzqjy7T7qndOGAxr3zn5XPJtJpdrsRTGzaz1lEQRutsv9DEmRuU/r4C7djZj0WjjHV5H4ZUiuY+uKAn5v+CtAiOmc/p6h/RhTo0LPbPjPXpFLOrNNavNzi7pPXse1P0KcDObfYy7/fXSK1lJxsEyjxCUSABT0Vl7FCtVceNDL3XEzWwsIxNLZbf0c3z9C0r8ItiOIYKLsNdVuOF71AcdA4XiPpsL+CibPtKD3RPsY4gNFJnKALg6snHTSMpmiSwxE7aAlfIN2z2Ssu9dQR0NM1YgO6stqriFzqqZZqE5K6+J46XyzDNW0jjtfzrPMBcpcMb07xmTLTT/YecESRlqh4M73VtPm4UkQdNEJZGCCCtsnW
- entry: 153
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
- entry: 154
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-3, name: elbelith belnorkel elnorel}}
  - type: PassageWritten
    passage: 36
    seat: 0
    text: |-
      mortalos halgorel halfenash
- entry: 155
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 37
    seat: 1
    text: |-
      roll: later
- entry: 156
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: no token changes hands}
  - {type: CompelDropped, id: compel-150, character: {id: character-117, name: gorulral goreltal elpelllor}, how: lapsed}
- entry: 157
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-149, character: {id: character-2, name: cormorral norhalbel ellorkel}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-2, to: supply, count: 1}
- entry: 158
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 38
    seat: 0
    text: |-
      oskelhal halcorfen fenwynral
  - {type: Attempted, id: attempt-158, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: corlormor yarjorul pellashlor, challenge: true}
  - {type: AttemptAllowed, entry: 158, id: attempt-158, character: {id: character-2, name: cormorral norhalbel ellorkel}, hinder: [], aid: []}
- entry: 159
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 159, id: attempt-158, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: corlormor yarjorul pellashlor, card: 12, place: 1, answer: "No, but", prompt: Somebody else gets the blame., paid: [], gained: 2}
  - {type: Moved, from: answer-12, to: character-2, count: 2}
  - {type: Drawn, draw: 15, sides: [3], faces: [1], proof: 637cffec21157dad27db2f206f6b935ad9ed3975fd933f0d65a265beee5cf1bf, commitment: e5e0aec5c31a83f980ec7624550018215e3d9758b83bdd385aae632b0d08c1a5}
  - {type: AnswerTurnedUp, entry: 159, card: 0, answer: "Yes, and"}
- entry: 160
  events:
  - {type: PassageStruck, passage: 38, author: 0}
- entry: 161
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceEased, on: {id: character-2, name: cormorral norhalbel ellorkel}, consequence: {id: consequence-116, name: sorelos lorbelgor sorashsor}, level: null}
  - {type: ConsequenceEased, on: {id: character-3, name: elbelith belnorkel elnorel}, consequence: {id: consequence-108, name: jorithkel verdunhal belithgor}, level: null}
  - {type: ConsequenceEased, on: {id: character-3, name: elbelith belnorkel elnorel}, consequence: {id: consequence-112, name: ashashver ashdunos ralithsor}, level: null}
  - {type: SessionBegun, number: 3, title: talashul halnorel kelelquen}
  - {type: ChapterBegun, part: "Session 3: talashul halnorel kelelquen", title: talashul halnorel kelelquen}
  - {type: SceneBegun, id: scene-161, title: talashul halnorel kelelquen}
  - {type: Moved, from: character-2, to: supply, count: 4}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-3-central, count: 1}
  - {type: Moved, from: supply, to: character-3-trouble, count: 1}
  - {type: Moved, from: character-117, to: supply, count: 1}
  - {type: Moved, from: supply, to: character-117-trouble, count: 1}
  - type: PassageWritten
    passage: 39
    seat: 0
    text: |-
      quenmorjor belkelhal sorkelel
  - {type: ChapterNamed, title: morpellnor jorlorral corhalyar}
- entry: 162
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 40
    seat: 3
    text: |-
      ulfencor corhalnor ralmorwyn
- entry: 163
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 41
    seat: 1
    text: |-
      roll: later
- entry: 164
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 42
    seat: 0
    text: |-
      wynfenos dunithmor osashquen
- entry: 165
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 43
    seat: 1
    text: |-
      gorfenhal halyarjor fenulkel
- entry: 166
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 44
    seat: 0
    text: |-
      fenveryar norsorlor pellhalash
- entry: 167
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 167, character: {id: character-3, name: elbelith belnorkel elnorel}, method: wynyarlor osbelpell yardunhal, trait: {id: character-3-central, name: vertalquen jorverral kelfencor}}
- entry: 168
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-168, by: 0, character: {id: character-2, name: cormorral norhalbel ellorkel}, trait: {id: character-2-trouble, name: verdunyar gorsorquen bellordun}, how: pelloscor verpellmor kelelfen}
- entry: 169
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-168, character: {id: character-2, name: cormorral norhalbel ellorkel}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 170
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-170, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: ashyarash uldunver raltallor}
- entry: 171
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-3, name: elbelith belnorkel elnorel}}
  - type: PassageWritten
    passage: 45
    seat: 0
    text: |-
      lorcorul osquenjor gorjorsor
- entry: 172
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-170, character: {id: character-117, name: gorulral goreltal elpelllor}, paid: [{trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, tokens: 1}]}
  - {type: Moved, from: character-117-trouble, to: supply, count: 1}
- entry: 173
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-173, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: norelyar ashashral ashbelquen}
- entry: 174
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-173, character: {id: character-117, name: gorulral goreltal elpelllor}, paid: [{trait: {id: character-117-worldview, name: ithjorjor jorkelpell verjorul}, tokens: 1}], why: ithtalral norkelbel elulpell}
  - {type: Moved, from: character-117-worldview, to: supply, count: 1}
- entry: 175
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-175, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: oskelmor yarhalbel verfencor}
- entry: 176
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-175, character: {id: character-117, name: gorulral goreltal elpelllor}, paid: [{trait: {id: character-117-central, name: belversor corveryar wynithcor}, tokens: 1}], why: norgormor kelquenul wynralbel}
  - {type: Moved, from: character-117-central, to: supply, count: 1}
- entry: 177
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: "Session 3: talashul halnorel kelelquen", title: yarithtal ralmorhal ralwynhal}
  - {type: SceneBegun, id: scene-177, title: yarithtal ralmorhal ralwynhal}
  - type: PassageWritten
    passage: 46
    seat: 0
    text: |-
      wynverjor eldunpell fenquennor
- entry: 178
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 47
    seat: 2
    text: |-
      ashithver pellverfen oselkel
- entry: 179
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 48
    seat: 0
    text: |-
      fenwynlor kelsormor sorelbel
- entry: 180
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 49
    seat: 3
    text: |-
      ashyarcor norashmor corlorhal
- entry: 181
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FigureSet, figure: {id: place-181, name: ulcorbel ithbelkel halsorwyn}, kind: place, traits: [{id: trait-181.2, kind: gm, name: jorbelwyn yaroscor norcorash}]}
  - {type: Moved, from: supply, to: trait-181.2, count: 1}
- entry: 182
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: "Session 3: talashul halnorel kelelquen", title: ralmorwyn elbelquen ithelos}
  - {type: SceneBegun, id: scene-182, title: ralmorwyn elbelquen ithelos}
  - type: PassageWritten
    passage: 50
    seat: 0
    text: |-
      yarjorjor cordunwyn pellverquen
- entry: 183
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-183, character: {id: character-3, name: elbelith belnorkel elnorel}, question: jorcorel corpellver rallorral}
  sealed: 7yLt53yVf+qGZaOjKOIdt+K4oX5BMncDIKQEMKntQs3KFHGans48UOAGfplYT1C157D0nPmPAjQNQLKYFH0873wNbzZj04TdFtuDj1VQMLz/+5JOr40pMMFo8K7y/FaHkxEOXz2icUmeFoeKUt6S+iKJkR63ZUroMV2waDjgDSyb7thT8iwJQ4pdTTkYwgapRRtbc4FYFmqYj6JNwsubBjkWecRHdYBW491gsjP2KD0RhzrR5Oqnv4fX7tMYLocyNylfiuoYLjPfMPshfdE9ov4B1UnCpsKUPOmEl1rLV8p9CwtJ3G5ObmPqPF82ebo5jvZ1zuo8k2CiS2Udr9xU6tlr69FBfu2Hba/veBL8rlX8mCP6BTOow3pwiIadbFs7sVuVvVDd0Li3o2bpbZj/NCgVLZmHIeQF1LY+Haqp3lxamw+Io6QMEgXtwIu6BstNK79dlSYknCscVsKG6J3ePLHXIjCJl6kxySt1EJbiH5GKGxJ9+8tncTVx2ZsBrbzUiHXg6yr/Ymdym33o3vOR/jKqrmdTGc2f/OJeufCmCLKiwfg0OUKH/792qFDOdl3UbJtrhiqzNEiZjtLLIdwVRApRjmAjpywpTy+WxU1PMTJjxl+rL/Kl30YOWoJW1oWFGQdaK6Bm5zJYmW4OZ33Ql2pEHCf5M2HWXVTnWYS63jnJxLEfYf0mZnLEpXwkNzGxqviHnquoSZefE7B3
- entry: 184
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-183, character: {id: character-3, name: elbelith belnorkel elnorel}, how: denied, why: corjorpell loryaros wynquenpell}
  sealed: qFlritABFadiBdy7Ugn2lRAaz39F3Edt0olpeuU+tgiM5l9Z0BLJknJNdSDtYtqPF95G/ewyLQI4ZWptcYASm/WplfGKOyAHmBCCJTDMpAJx5VzH+4OgWGUREccr0E7iOnHd9Nry0mP+8CDuvyv4aQEID1JP/QlXn0tG9CqX8XIO0S8bQFFTV/PJ/oiYHgXlbaNLB1aNlpam5gtHDC9QJW72mO7ZVNbEY/cmPx7zr6xsD+m9Gttc1LOlrDxbfCN3i6BXYQji3aIkXjGyt8jfknHmtgnZh4tPUl2bevEP+H7NrLWSYpvbmrWiFWH5Cmfp55fc7HHVnF1Bf9tZ0wObr78cypqGdwrSHj3iMuCpzOQPtRIvmemxD8DxGha1YoA7+EoVbSJcJB2sqSpKNVSm1mTcKGgNTGlajUAtdDzOyKdPvf8bgjwEWmsLN/WrwDJbaPWYdPkJrsnonwWFtWl8PyXGnxEqA0YR0QYkScfbsi0NpTpswEWoXDneBpceX4aleX1t3BRvQmX+7vTU2M5n0V+/x3xqObenHUwpq+0zBgH0oBc9RWFpePbdwBhAGiKmkoVYe3QBGMYaTbgYkBdEGfoNA+e6MaS2WaUINRi5yOifZq62PvypEAIxal9ph/ncSzBNbur/diuusPbUqfSVMig72CoQhkRW7z4sLGh5qgtqNd0nEIP2a7stCvVLEzJ8lxWNHzWwY7AEAyAB
- entry: 185
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-185, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: morashbel kelquenjor gornoryar}
  sealed: Qm1mVxAyXXlj2SgIKkZBY0x1WFTlbmkJoohX/rr6EhNlXrI5VPIieWjjATUs9ri29h1dEyJlIR5rWOMMoWrrONepZ3HesZdxpC74v00OTMCegtK2z7ZG5ZfDqmPFQLB3zIoTFamuHVXy8wN/+DDzg0eKN7ZMk73sGGqJXtLse6/slg+sFNuhHySHnsbPN8IFnYNZljSmmTTmlfqajyzZ3VwsgH+tm324sH3Z6eU6sHtj3tC3H/cehsgqwIX4m/mzCGxPfDoiwynLHh4qBI2xPGD2vdJ+Df2OBz8FnzKb8HFZPKoeItAH7720uq/+gw2mnos81ZPK1s/iQoVbXoJ9LNreRCnJ7b31lk36KOZstBmsZ8dJ+g3zsTP6pUt0+d0MPsjps3sDc//MaycXuCDxHgQt7MA6E43VtRyeiS95pF4QiaLAe3c1EDNNXZ0R9lZVY+E8Nr1dyb+ZFXzGswv673yDEGtj/SxysYdbK0eCik8EqZx7hMmXkxNTSbmult8hO2y/bPFelfXuyJoidXLPpm/d05kOQ4fnDmMl032dTf1gypboR0D6D4YoJHK75dM2BlWizjNf2yI43shDsCuDLe5PQVwyx2be5MDyFUnHnMlRta/7DdXaCJB/cXDtfwoN+o9Jt6SyxdWJmQ1k8H3HeVLF77dyYh8IZOzRLiwof9Cf+E+IXCxZ0G1FuQzDisqF3J4IyOQlEjDaL/lr
- entry: 186
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 186, id: attempt-185, character: {id: character-2, name: cormorral norhalbel ellorkel}, hinder: [{id: trait-181.2, name: jorbelwyn yaroscor norcorash}], aid: []}
  sealed: r5oE8viDafxa6xTLe7oSV4BbbqbAOnEP1hZjR2tW7Dlbyc7/5F6nBfZ4hM9+Am31+DmMhQGmVYkolJfhe0ZvDsjVqxJwSWf+iPyChT3QD9WNXSBPZVnOJ4Za8i9CRvJFz6rfnvaGDH1VxHAS6058tk0gPsn4NTC5HfsTP4dz8VujHCj1kemq13L62DxaTL36vgKknIgCKmNVdr9jvVa3OyBvzyG32YSB1BFvKlVzCX4ZY6dRABA8YiZslWrWg6+gtcISH9IsT13m685ZKTYcjaVxlb8OEtCmTe/0vSLE1DC5oagc569jHLCK7/YCEHvU4ey6rfPucdflkQWf36/sjJw7hZwLz2orDTGk40XvhPirw7RAoTfrkYJQ4tmMhIJh+p1FdNGUXlJQLwar/A9Xdkn1qcaF4Ixh1aw9imWTj/2vn4vOmNYCqu+JO+LPJvpxQHSp+Z0dnLcsCStTOBbyKb7VxL4JeHz8qEw/+e3IimY0KEoV9Uk/yEeoUBJ2VP4/TifJdXgfp7izbg0Cz6OaYpIth9/hoUn82dyNSrLS1GGTnOZ03ruLvdtmE1GqdxKk34NfVYpalkvE8wziKEELwk7S57Vr1KeQ5ndjdE6QrSoAl8UMGW37XLbXQI85zODy74mmhV0OtEKaGQ+jxHexYhTnMeNtt8f0fEpA492VgsK+cQaLXS+FnoGfryBG7rYT6UfYvJJw58SFB7l/
- entry: 187
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 187, id: attempt-185, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: morashbel kelquenjor gornoryar, card: 14, place: 1, answer: No, prompt: Someone has thought of that already., paid: [], gained: 2}
  - {type: Moved, from: answer-14, to: character-2, count: 2}
  - {type: Drawn, draw: 16, sides: [2], faces: [1], proof: 5ac3d44e699c5d266436f2b4f505bd485e56d9518887b6c0e6234086c4c91b8e, commitment: 6cd9c81f764e252985650954c973d7f58d864afd940a2f147bf67fe4f19ef808}
  - {type: AnswerTurnedUp, entry: 187, card: 5, answer: "Yes, but"}
- entry: 188
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 51
    seat: 0
    text: |-
      wyndunbel ashralul ospellul
  - {type: ConsequenceTaken, on: {id: character-2, name: cormorral norhalbel ellorkel}, consequence: {id: consequence-188, name: belashgor kelgornor yarfensor}, wound: false, level: minor}
- entry: 189
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-189, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: kelralash ithlorgor sorsorlor}
  sealed: ZM5eFGC8BoxlcwFyh+39VAaBdv9Z6TEoDI6dCP1Z8/4Cgi8pTJ2LeSXDWhI9PF88YDbtzX0K1S8KgiLPweilHtlxYTQZCMk2w/EVIJIb+OEZc6sXlBBPyLBNJfYW7ut6uqp9fJGvrAdgqpS5Z427qIjOzG4VlmaFbN6sWb9mDklouzdQRm9ZkvkJ52z1JxuqMZYtr1QoDuEOAYDB7H7FmSTpr+FqOrSk8PXHk4CfYue2z0fXCnM5Zz7CKKXKlmW62HVlZ6ebIAdSb3GGh+nHj3OhZAxxxq4es6Tm00rnHfvw6jYe1WkAZC+Uk8Z3RlKhPSPIsjYqTE6BRW8d1HWUI+zoIDpOQFSGkY5Pnd1WmzdZm6Z25nxAIPjEDnE84pDtPjlf1X+Kc6PHx6vL7npkpySDxa5e3Tz5v9ikh3Jlr3JwhNyq7SrI7mfhiVU6N/DUTkuOeTwnsMh+CTD9dt5BK+yyMvTm9OctU2TC/DxxYNFaFN4sHuBb34uSZVeGv0ohOdIkiAH4mJ88U/f6ZLUy6cxQ3DJLepUzNTTu7LOcsdvLm8Rw+rUtkHqKX1fTrvlqGI8cJQFaZWw6G4XzSQOgO2OT+CUcFUtIkjtGT1pl8QAx7rsXbF4a19oIADyExA2mBzDHSeoNcFsW9NqQ/vtsSyRQEe/08Fbj10lHbWBibnorjPu12CbvmR3n03EL84oAKPL3y13LbvqouwFf
- entry: 190
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 52
    seat: 0
    text: |-
      roll: later
- entry: 191
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 191, id: attempt-189, character: {id: character-2, name: cormorral norhalbel ellorkel}, hinder: [{id: trait-181.2, name: jorbelwyn yaroscor norcorash}], aid: []}
  sealed: KJRM5EMrWyRgOmzo8JieLyGUXZl0EpYKc0GVft0t9s0cJx+WDYq5sALhn4Ect5Ci44Z8ojoCTo644Xo4tpyIIvRfAztNWyanLIMNVc7ltyOWnxlRE+196a3nrww9bkJUZBBYYbnjAjSx7wx8aL+e7rr0wIS13d325nqeF9/ZEBYVS4w6RKIzxjCL6/Ijs8mBy1kiQtnyolzMMTSdS+z9yZn/BTho3Fo0xN9d/nqE1ZUsC33QgKH1XWs+URlpPSJO3mxNQeBQP/2h78z8VwJdr5HhStDueiT3xbrbrTALs+pL9KGTC6hTKufA5vAzt7zovX+ljd+wyflZ/65QKLQ9mNobYQfl5sl18N3ZqhSI66M8U1/F60Oi/qQBt3ga1CfJ+P2KoDAlWZOiQ+0iDLeRYTw6zpaY2VSUG4zK6zRLUBUJceKONQcYU+ii1OOEFCnEQDYTEI31MDLMdmComC0oBl3VP5WZURZKkBKGkmpGppybDw2fGnLCGY+uqq/lkXvc6BOayvxZPDOv2HEZn7+OwESIw2pYeJVd7lO+vvDa8rmq5sXuku4O++h8Uu4jCUA9XYUoZXtTi8KPdq/sIbcuAaGTUPhfuDW4BCXswE8zauiRnQHw6XLlP1kCQ7sQAm5aJ1rGTHP2Amq9j8jcOBp15JxK6Qi0G+J910/1ykVRjZw59jD19E7s5cFaBwi1T47X4Rl23ignSWHAYIdE
- entry: 192
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 192, id: attempt-189, character: {id: character-2, name: cormorral norhalbel ellorkel}, question: kelralash ithlorgor sorsorlor, card: 9, place: 1, answer: "No, but", prompt: You notice something that you were not meant to., paid: [], gained: 2}
  - {type: Moved, from: answer-9, to: character-2, count: 2}
  - {type: Drawn, draw: 17, sides: [1], faces: [1], proof: dbedd44580c13f46d737798adef090ed7df8df10c28eb660c0b0c50ba6611318, commitment: f2e50d740fc19a57d646bdcc9a5923c3534336e284ec42fe2c2448fdea73c08e}
  - {type: AnswerTurnedUp, entry: 192, card: 17, answer: "No, and"}
- entry: 193
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-193, character: {id: character-117, name: gorulral goreltal elpelllor}, question: lorvertal vermorlor pellfenhal}
  sealed: C24jtycLhDy05kOQiVvDcRkQ417/Q0Vs11RQIKQdDJEwkbmUQTxcbEC4D7MGHGZe35PMv3T/+KN9AJ6Ic1gHz9W5kpmnU/5mi5lsl2+LIhbNKB0SxyuhsF2CWkm9M55nNtBxBvJiWr6qmgyHR7ecYrceF2sX2p7m2JDiNu+PfHzm7dEuAQirTKFrJpWGHIn6GKwxSAxzfoA7Li/r/4Gjs4ZTYbHaPp6tHRQSONmvgOzO4idK3A6DNV3MLQaYjAJOiYkYzyO/tPIexLP/+8FQbUjCjtvq+z2Rcv8ZHrYqvleQzGI9DerHJZs1d5Fn6Q63NBSSMBuBDX+DL5ryGkyLAdcKgsQg9q4MRhtl3Jie4DO774kQhB/SB2nLrOnU0thc5Q4nK7OZ8OwM+l1LaMaL2RfKS40mXo391d5vmcBKcTFWRejiteHvcSuLYTR2stBMVHf8tmoYyXvHRcQ63tvv38pIa6jtcetu5BUyI+kTTZV5iesVj8cjAmgeZakxQuCx2TwT3Bqh2PkEcIAkhMYh5033+OALtv5+SXwmTv1F2Jp1WEhj/ztgGfQ9E66lbzBqajzFGrqDJbRPnNqMI9G8E8ynMOYkwLb9F3EKAJh/SpcuaKdggEy/FCONAKqY/BIWDTVBeqBwRRoa0pfg53E/2UB/78/nJUOVymbkcol/PbWZo0pgey1ZBsfqJlffk6ERpmbHcr2mysvoiZbf
- entry: 194
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 194, character: {id: character-117, name: gorulral goreltal elpelllor}, method: corfenver lorbelel lorwynver, trait: {id: character-117-central, name: belversor corveryar wynithcor}}
- entry: 195
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-195, by: 3, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: ullorash dunpellkel belcormor}
- entry: 196
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 196, id: attempt-193, character: {id: character-117, name: gorulral goreltal elpelllor}, hinder: [{id: trait-181.2, name: jorbelwyn yaroscor norcorash}], aid: []}
  sealed: 1Eers6UYqH7LUeWO7yRAWsxTkGa4q74xRODwSsuWRpvjnultg48iRUZI4J+DtSHtQncGVVs6ZR48Zu1/PMYRZcldbvIl/kycVaKUy24zR2RKErAFNws3U4gDThW/NAatWmzPEY8jDL42rWHGixbFT/a3WYvJG3LdvYcoOSELYhkmjTgDPsM4cXkpDJzOyfKJ5DIC2vudtIIAfUgH+JKY3kVDRelxvU+yzyu9GkSCb++MQi6s5IU9+Sy1RJ6yV3jtL7RKYvCn5qxlmo2UCwug5EhJ97Ll2tuBiJH/7wWNqq6F+r2jkSNI3JYb7Q7eADlDTyw8H0irpoeDXNfmFYO1rzkhhhMky8koJO3QCs0WqM7YpYFExuFoRSCDCGuNczr6MDw8udgG7aiV+sIF4emOWBDOCfQzfByI5Ah401KVYLHx/UUFqQ3s8vmNSUhYRuDvOlGc0HK4CF7JNh2Qex0Gp/ndahmW5JrH8NdOK+HdzwpP3hTZkytyds+AfI3HFTQC7OOb39gLgi48NZBv2meDIzzv9028keRbbHyvVsCCNLb2S0GKQQRkax2F3xKnS8KGvHt0iA2L7KZdKMu0lJW1ObFxJ42jKvbaemxN9XD9kKBNqqpptY9wwtimAjuB6twBKmFOp8rt9b2Z2WTVw2i5AzcjF1ctCDjUprbX4WIv7LV4vcTWVKxzb3s4h7vFlfrXux6pLTkDl3V1BgyB
- entry: 197
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-195, character: {id: character-117, name: gorulral goreltal elpelllor}}
  - {type: Moved, from: supply, to: character-117, count: 1}
- entry: 198
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-198, by: 0, character: {id: character-117, name: gorulral goreltal elpelllor}, trait: {id: character-117-trouble, name: morbelgor corelfen ashtalver}, how: quenfengor yarbelcor beltalyar}
- entry: 199
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-198, character: {id: character-117, name: gorulral goreltal elpelllor}, paid: [{trait: {id: character-117-open, name: verlormor dunosjor nornorwyn}, tokens: 1}], why: ashkelfen ralquenjor cornorquen}
  - {type: Moved, from: character-117-open, to: supply, count: 1}
- entry: 200
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 200, id: attempt-193, character: {id: character-117, name: gorulral goreltal elpelllor}, question: lorvertal vermorlor pellfenhal, card: 11, place: 1, answer: "No, but", prompt: Another way in comes open., paid: [], gained: 0}
  - {type: DeckReshuffled}
  - {type: Drawn, draw: 18, sides: [14], faces: [13], proof: 428aaff4231d0d1aa521a4394565f86f681f8cf316cc2377e3d74c696d08f890, commitment: 853c660f96186b033631452d4b16959bce6622a6ca43e572253b3633a1c2b90b}
  - {type: AnswerTurnedUp, entry: 200, card: 15, answer: No}
