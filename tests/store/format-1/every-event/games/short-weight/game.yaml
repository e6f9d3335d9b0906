format: 1
game: short-weight
title: Short Weight
rules: annalise
players:
- Ann
- Ben
- Cleo
settings: {}
key: DtxPOASldKfJu8+esIhm9ME2hTQcQS7O5368gGeWp+az8K/o9iO4YUVona7hvSplKXPMXDJ+4m13KYLH41CxU9JUPZnsmY8fknKVH+Rs1rt1UVKkXcjNWHnBIjpBPvWBTcSCVnjfpuhd5SJneKmyPHBx4PGRVuo/TnsU6S8V0WG/9JFijIFoZvsQIm/uSjlOYEWngkRN1JoVbEPXpZMBDGF6f9p2VVt4bW0Ki6nkwsqgj1edmFEYnBWvJ8AsAfgWPtz0U9pXfFGKSB0PiaJCvk2k0wU9w0HVEmZ1f/0pNi/QyBPbd57yAJfOr5BYKPnf/AW57EBS9ZmlgDYRV2ZsWCghG5R0Q00+dGlygYgfRD1KsjvBrozi4BC6hoJFJUgaGF2RJvBZuEdYlTt2oweRuQiCN1EXkMZjkEiT27OfIZAwfpJLfcCSxJ27TLVd8otVjBR8nc9Q0LSxC6jPm/GPpeLHVs2VYLxX6IJ62Pd7lRwuvi6UHMiF2qbVlh+rtmtSf+GL+UPgKEJvsDrOgGmz5ukibdFQKiZXf0RSI4DyLe+vc3RqL23MFuKgJ2OGDteFHcpbkuYK84Pb7/cv8C4DZ27MknwHNYmKP7r2wLOgUBA7IzPnrxBySYcWKudRza9omoSKb1AL1PDr1AODHykLKeMNt6O2uyYMQaFGxOS5dlzfWSTxKuhO760cTrcHth0093YAF9teuMb48Wjl
entries:
- entry: 0
  at: 2026-11-02T19:30:00.000Z
  events:
  - {type: GameBegun, commitment: 8d7e65f5ed1f4d4aba170f420eb8988afe2453adafc2c8f388f09889d7da6692}
  sealed: xyApumHSApOoUqgODAadqpA1WUDpG426Pa2rdUqR56iLptnvbsE2ySaUj4GCOuVXL/UhYrCZ3k9A7jyZ5p1jNeYkMBav2znzPajKTXPAcHh1gIimiyqYHlBx43UYZgOlJEvHU8AJkfFO6V5/bn3lRPmOJGvr0KkO/NSaB9AQq4qSVAS3gv7s81fp8R+4IpBf7EtxwFG8wymYLtL+moIpQFEMpiWaoo2gAUnjt0v4OypI8qL/Ilwwz97KoWyZ2h5srtCSoZ4a/tgXpNue5dSWhqlLABekM1H8IA1osWSfnqS39MhaSgBVcMl1Fphc+At4ZXbg+E2QvNo6yokri9Sh+DoUiYLbioebwgnU5pJAdjsO1tgbgoQBXKKfJ5x/RkS9daPyrLGuVCS+d4N5rMKcRId6ELn770l7Pufx4sDBfdJML8RnVtOVVZM6PwhqB23TPR3FiiuE6f9vvTDig7fJcw8LO2gVYU3Elzd2jiIEMT1spwWtQQWK2Y70evoCayV9zwAPxZZkiAgNEyl/vaNpfcfChsPvykLH+ljCbX3xbPxDTUujIVyHOJSH1qqBvLOVXRH1KJoDG5UNeYeMM6f2qnvMxFR4bjEEBYxeVG2YFB9BFG1a2uEAJi4ShiF+Is5nO0wbobUTdgKmGcZXzX5NRYdQfL3RUzaJAKNEi2i9L08WTVVVLljRx+3zIE3TA3UGLsDPZD0vtg//PWsk
- entry: 1
  seat: 0
  at: 2026-11-03T19:30:00.000Z
  reply: h8ab208e772745e867d59
  events:
  - {type: Joined, seat: 0}
  - {type: ChapterBegun, part: Discovering Characters, title: Keziah Thrupp}
  - {type: Introduced, seat: 0, character: {id: character-1, name: Keziah Thrupp}, vulnerability: "I have never let anyone off an ounce, and nobody calls"}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      Every Michaelmas the parish of Sallow Lode is weighed. It began with a bequest of coals, to be shared out by the stone, and it has outlasted the coals by sixty years.

      Keziah Thrupp did all four hundred and twelve of them in a day. Then she locked the weigh-house, took the beam apart, boiled the pins, and sent round to say that she would be doing them again. It came out the same. Nobody was thinner; the butcher still had to turn sideways at the door. But they were down a stone apiece, taking one with another, and they had never looked so well. Widow Cawthorne, who had not been heard to speak since the flood, asked if she might have another go.

      Keziah ruled a new column, and headed it *Unaccounted*, in red ink.
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  sealed: shQsXgBgN0VX2DiDFDkKTMrRo5HT2c3JHnz6tZZy3uLZ0HXYO5OoJErZoUzC7T9l9AGBpmWu+BeQvuBK/tyKrlJL8hRq6vzCmRIfS1ysNG3YCMLoxDeQYbY+/tzGmQu5pe3G4NjT3ZKqcqs4vPgEE7RKzrPw6hZmslw97LBLt5dz2jDyKaVm1LcUyr79j/ia0cIo15L1Be2hRIO/o/XkDNbSK0Z3afF7VU9BcoNTQLDu00b0wIv/QHAt9fvvBBIIQOqvlM5OdtG8pH6/DdV85sV8cxZk09Fy7RV61imzTxkHk7pmbs2kEPOCa6UJXmwOfLQKjp19Ey/DFz2G85I788Lq7RIdCz2Io0OmtGW9jGIfPtF46/mXUXJDxMGrKrhAOOC8xvkGqcabJlPoF/FuVY+J3X/wyu2qq5ow77NirsZDkP8WHj8PK39MTckhBQk5VSTl0Br1Bvoxc1NQKbnf/4G7z5dp9Cs2ZtI4GNND0YmZ4YDg535EMDjkwH1+N+8mwf8yTY2SAnRVwqHGktHriPrsJvK+DaP6NMxD0hLs7xDS3H640q7rof1/OrG4/JpZToUDUU2wiYnpZSn7Aeodt6oFAsn2fx2ACzjAoJ3IJtWR3uFO68frYbLRTREJ3FfuesTtq0ti+d0JeAEestb1L+7exU4oFYwtlVDv7pGzXcXao+GVXhdX8g1ZWxkoO2+EH07QXyknii8ugGZQ
- entry: 2
  seat: 1
  at: 2026-11-03T19:30:00.000Z
  reply: h33c5c5cefe591154674c
  events:
  - {type: Joined, seat: 1}
  - {type: ChapterBegun, part: Discovering Characters, title: Dorcas Peckover}
  - {type: Introduced, seat: 1, character: {id: character-2, name: Dorcas Peckover}, vulnerability: "I am so tired of carrying her, and I will not be helped", relationship: "I stole the weight from her shop, and she has never mentioned it", with: 0}
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      When they sent for Dorcas Peckover to lay out old Mr Gotobed, she found the bed empty and the family looking at their boots. He was on the ceiling. He had gone up a little after four, his daughter said, quite gently, with the sheet on.

      Dorcas got him down with a clothes line and washed him where he bobbed. He had been a bitter man for eighty years and she could not find a trace of it. "The carrier called," said the daughter. "They had a nice talk."

      She walked home along the drove with one hand in her apron. She keeps a seven-pound weight there, brass, with a ring on top. She has brought two hundred children into this parish and one of them was hers, for an afternoon. It is two ounces under, but it was the nearest they had.
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: m4lI3H4jxUp7aaEpAzJD5q+KoKP7Hi5kFyThMmeZpXd3o1y6K8k6z7FbKB2glF+1hWo5WVepcGEFisAEwfT71Xku4RCyOjR/IRUzcrpWFMeBpkp9A8kSdEVcVj4mhZ44EUsq41E0daLMgiD07umW7+uTml5vEzVZ+8iWEqzBvPv57q717Acp9/Ov2/4zHuAFjDBp8y8hVxF0cJh6hJDvbzg4KlMVKL8dr4mU3MW/mmT7U5ishHuI8Py7yAk+2vlDAjRoGwkuSwtheR6vcpZPbombxf7dxIoGjq3O7vv/ghZra6uCdRJbvbtfqzL22Cl9w63ZIjFhrjGWRWKtiImvDdsQgHbfzcLCVuzYqMmxRxkbi5yM4X89ksIsMZQ020Vq0rTebsOpRp/obAZhTjbbEyghOvGHtmCTZcsU7Qxuo7zeD5HTUvqLQLoWtWxeReQM8rdusxPAONm+BtuuoOZ3t//QyW77mFBbpwyZUbslytDBfeJLqdGTM37lJwCVKwHqLBb39QFBE1y4ABibYlmKt1CqRBbThxbEgQ8yNOl9MWRHHoqKEN8oGGWNjgoq6N7Lmy40zpIOVSlaXTi443vQJ7ApqnKHrWwBQ/8BXJi0Xtk9XLZzo4XYFeKWIcpWxaYxZBE03dmVlL77kkwJngPJmE2nWXtJ9rbbDUicnXUCiBnHk5VywgDseiCeAR5S9FKRJyKcKl2Wr779tijh
- entry: 3
  seat: 2
  at: 2026-11-03T19:30:00.000Z
  final: true
  reply: h5e86560fec3d1aa910df
  events:
  - {type: Joined, seat: 2}
  - {type: ChapterBegun, part: Discovering Characters, title: Amos Lill}
  - {type: Introduced, seat: 2, character: {id: character-3, name: Amos Lill}, vulnerability: I take everybody across and have never got off on the other side, relationship: "She laid out my brother, and saw the state of his fingernails", with: 1}
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      There is a notch on the side of the ferry called the bullock mark. It takes four bullocks to put it under. Amos Lill had seen that done twice in his life, until the evening that Mr Tare, the new carrier, stepped aboard by himself: a small, obliging man with a porter's knot on his shoulders and nothing on it.

      Amos hauled. The chain came up out of the river as straight as a poker, wringing itself dry.

      "That looks heavy," said Mr Tare. He was not looking at the chain. "Let me take that."

      "It's a penny," said Amos.

      Afterwards he went into his hut and made soup, and ladled out his own bowl and then the second bowl, as he has every night for nineteen years. He ate with his back to the window.
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-1, name: Keziah Thrupp}, {id: character-2, name: Dorcas Peckover}, {id: character-3, name: Amos Lill}]}
  sealed: lppjNFWwL0OquF8fY+TNxVnoOmWON8s2xTooWI7joB2cnqtJq6XzObMGYvHC1KXi7aBtLTl2qfiLLSPz2EeH/vFNgU+/HphcpQ55XeDRMcu3B+3SujQVQcoGhmtfPahAhpZs9pRiMCfGAVpr6a5MzQsk2TkwjwR1ciP1nN79EKakpS9Lg2D3fYT4u4QNomr8mMihpZttwKXAFZoiRtcZ9SXwmpRvnHAiR2L/7463Sm7qFNLgK1EHSlWWFIyRXEE5pVnu1E5SAo5rhvoZWGUZ0r8+GbjFC+z2S+LipsFgEA/vx6sZl+IgEAe89y8Yqj5YXs0EeAEoxwQlrB0t8E7+1xeJ5meWMeHRFnDsAxUXYhHMW9wZcYIgy3X0j/eDxwkSErRCFmUwAPedtq76U1GsXnqAAb5eeQE3kdUabsWFlCkPe+j6xQCG2liy90cTgPe7kkpiSbRtgekSSjGONa0Mi5ppzx0aNniu1dDWtVOFQxKmtoQwza2EwhNAG5/VkVu4qlG8fHmo9MiCYubj9tRt6icu+QO+LbUJJdHTwVAE8bAQUJxgCo8K37Fj8RcYxiNOzOB6I1456UBzkW3Ve25xKBO6hPsHYSfw4RnTFXp0OO5wNNU1ZmJFulaUYFagmqG0swkBh/QZ3K3EUBBpqHJNeyYGM+6sNp+kZi4NGrATxjZTy0uc9rYs+AKRcqYXm2H7VTbNn0dCeaspVZCC
- entry: 4
  seat: 0
  at: 2026-11-04T19:30:00.000Z
  reply: hc69b32de608e7525cce9
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-4, name: The seven-pound weight}, coins: 2, passage: 2, narrator: 1}
  - {type: Moved, from: supply, to: claim-4, count: 2}
  - {type: ClaimMade, seat: 0, claim: {id: claim-4.2, name: The bullock mark}, coins: 2, passage: 3, narrator: 2}
  - {type: Moved, from: supply, to: claim-4.2, count: 2}
  - {type: CoinsDivided, character: {id: character-1, name: Keziah Thrupp}, vulnerability: 8, secret: 5, reserves: 3}
  - {type: Moved, from: supply, to: character-1.vulnerability, count: 8}
  - {type: Moved, from: supply, to: character-1.secret, count: 5}
  - {type: Moved, from: supply, to: character-1.reserves, count: 3}
- entry: 5
  seat: 1
  at: 2026-11-04T19:30:00.000Z
  reply: h78797150b54701275bbb
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-5, name: Red ink}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-5, count: 2}
  - {type: ClaimMade, seat: 1, claim: {id: claim-5.2, name: The second bowl}, coins: 2, passage: 3, narrator: 2}
  - {type: Moved, from: supply, to: claim-5.2, count: 2}
  - {type: CoinsDivided, character: {id: character-2, name: Dorcas Peckover}, vulnerability: 3, secret: 10, reserves: 3}
  - {type: Moved, from: supply, to: character-2.vulnerability, count: 3}
  - {type: Moved, from: supply, to: character-2.secret, count: 10}
  - {type: Moved, from: supply, to: character-2.reserves, count: 3}
  sealed: 7OkC40LDjA33EXCfdH7USTQ8Fx7l65FUNpsgWtuqZMwE/i++XMn4TCMfxTSHcBFxFsOR9fsHMU+1bAzBpMsoBfMmsP17hOBH3c8hoS1Io+fPvRKKffLG7lxrlU/fvSyl6+4sLWVVR30MLQ4aLV7fq0XEOfBI3IP9DKc3LeCCLCDTIVLmw0RUZt8mwT9yuFpXhO9oAZo17pvWnJxOyh3H7udq1Vbw/2QaAWKp0Op4u88JEuh89vbP03gM4Gs4CgGcnUXRXxoaUoly98idrCGq++eFjW4mFVuiH8qDJSBt+FocWISyue3I7tvhd4lGTukjs5WRctGWIvEheEUVrwvtFZ2pbmWfVjAO1EIwK4jX5y4rU4qUiPcMlQ4zsRMPD1twJUyeSLuIQJdfn4QAk9ZADJ5XgK/6cwcb7zQpUgLamfNpzHCNWlmN61rGTDV9DH4YPOyllnG2SsrBKUmA1CRnTM2irA3XH3S9SbWuGUyOPnv69RRyRZbN5NCH3LXEvZkpji3bUL26G9jqIJM3yu1S7+ui4iy3Htoy5r4au8IStIv1tqYxmAY1FmENzUMM55O78ueLyH13bWnPwqWrsFm9qC5xRuXcSOkdNeM7ysqX+jXvk2cDz1YSSBEPyPmwzwA3xi/cAU3lP3YaJJDyQGUFLuZ1uYUCncAJ8KaRw7sFM+aJPGXhEymb74Psx/j5zT8pjadh2ZAcb16yEoSi
- entry: 6
  seat: 2
  at: 2026-11-04T19:30:00.000Z
  reply: hb945ddb6498e3a9b8333
  events:
  - {type: ClaimMade, seat: 2, claim: {id: claim-6, name: The clothes line}, coins: 2, passage: 2, narrator: 1}
  - {type: Moved, from: supply, to: claim-6, count: 2}
  - {type: CoinsDivided, character: {id: character-3, name: Amos Lill}, vulnerability: 6, secret: 7, reserves: 3}
  - {type: Moved, from: supply, to: character-3.vulnerability, count: 6}
  - {type: Moved, from: supply, to: character-3.secret, count: 7}
  - {type: Moved, from: supply, to: character-3.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 7
  reply: h4c13c7e8008f29ba9229
  sealed: zS2ttLat15JSVpGvHymlaZYdNqBWwkeeZaelSfTrkz9KRXsrwlvdpnWAMBYEDZFKTe9Q9qB+517WMIZYiDxU9G0CpNmFa8AONmIEA6VndaD/XkxrXupFkuubAPzlSntGnMDbdGaJR9joTu70ZsBQTVSe1nP8pwB68O9fSupVBKGzK9TiY5CENJsjWSziSD/xqJSHQ1aqnhnCokxsj7VzL0FNze7Cx3PNbr2daYJV3nZFO5suP6kV8UYTKoMjMSlu6oZwRxQw9/bt21vCaf68odqQ8+IwwGMsvWnACJpKNoA2Y0ZnmOH61hAfHnGfWhrT5qi5RsDpJ5hwU8PKqOv3P0ij5xJyluCk+FTo+vIuVbeuSH264IQB0b1duZhx5WNf6G8SZ3oOaJpYrOEaAP5J5sGSgOH/B4A66FPIgFtSZs3gu6Iuoabsef0ncCne4o3vgw3KXJrZteT+JCtY7NPAeIRXsEiV1NyJmCplb5Jlzal67OVKSVZszLfp6ifUFA9IIeGxKWzEHRQBWDXxw7hyNmuegr2c9C6VstPPQqQhXFTqTAixyYQduV7kQRINarxVAfic0Dbrql9Sh4SLBw44gAHs6C+pGnF9x8dulT9bhjVCiHbtyfjANI3Vuw7aB2JEYV9QYti9LKdcS41e3/I4a6Z7oDxnHvNiGlXvOKmk/uUBdkxX41EV4fRKpMwoDTKgfdpzwnCCAoO8xAO7
- entry: 8
  seat: 1
  at: 2026-11-05T19:30:00.000Z
  reply: h9b486576ff0fad8db894
  events:
  - {type: SceneNamed, title: Unaccounted}
  - {type: ChapterBegun, part: Laying the Foundations, title: Unaccounted}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 4
    seat: 1
    text: |-
      By Advent people had taken to sewing shot into their hems. They did it cheerfully, as one puts up shutters. The curate preached with an arm through the pulpit rail.

      Mr Tare came to the weigh-house at dusk, about a licence for his cart. He stayed out in the yard, on the cobbles, which were going down under him one at a time like piano keys.

      "I won't come in, Miss Thrupp. You have a cellar."
- entry: 9
  seat: 0
  at: 2026-11-06T19:30:00.000Z
  reply: hffcdf90d648e84187c91
  events:
  - type: PassageWritten
    passage: 5
    seat: 0
    text: |-
      "The cart must go on the weighbridge," said Keziah, "with the driver up. It's the regulation."

      It was not. It was what the regulation ought to have been, and she made a note to write to someone.
  - {type: MomentOpened, id: 9, seat: 0, active: 0, character: {id: character-1, name: Keziah Thrupp}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: "I get him on to the weighbridge, and read it", value: null}}
  - {type: TraitMade, character: {id: character-1, name: Keziah Thrupp}, trait: {id: trait-9, name: I give true weight}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-9, count: 5}
  - {type: Moved, from: character-1.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-1, name: Keziah Thrupp}, means: {pile: trait-9, name: I give true weight, core: vulnerability, coins: 5}, made: true}
- entry: 10
  seat: 1
  at: 2026-11-07T19:30:00.000Z
  final: true
  reply: h868acf1ff58b2dd82d86
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: He reads me too, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [3, 2], proof: b625c1ea206a71a4886ca9f51e5cc8b7167905197c86e22194e653f7bb460380, commitment: 6b2496f1191e9ffe445ca96501c4a62b6f152dc1a0517c6bf90f51e94a38c275}
  - {type: Rolled, dice: [3, 2]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
- entry: 11
  seat: 0
  at: 2026-11-08T19:30:00.000Z
  reply: h5978578888d6249b7a17
  events:
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
- entry: 12
  seat: 2
  at: 2026-11-08T19:30:00.000Z
  reply: h9241693ff09d2f497675
  events:
  - {type: Passed, seat: 2}
- entry: 13
  seat: 1
  at: 2026-11-08T19:30:00.000Z
  reply: h5a1a7100e959c50f5c8e
  events:
  - type: PassageWritten
    passage: 6
    seat: 1
    text: |-
      He was up and down again so nimbly that the arm never settled. But she had the pen ready in her hand, and at the top of its swing the arm struck the nib, and left a fleck of red ink on the scale.
  - {type: ClaimUsed, seat: 1, claim: {id: claim-5, name: Red ink}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, passage: 6}
  - {type: Moved, from: claim-5, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 14
  seat: 0
  at: 2026-11-09T19:30:00.000Z
  reply: h1d92aecbcc9f48e879bc
  events:
  - type: PassageWritten
    passage: 7
    seat: 0
    text: |-
      She took off the cart and she took off the horse. That left two tons, eleven and a half hundredweight. She did not need to turn back to Michaelmas, but she turned back, and there it stood at the foot of the new column, to the pound.

      So he had all of theirs. It took her a moment longer to see the other thing, which was that he had none of his own.
  - {type: MomentClosed, character: {id: character-1, name: Keziah Thrupp}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: "I get him on to the weighbridge, and read it", value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: He reads me too, value: 2}]}
  - {type: CoinsSettled, character: {id: character-1, name: Keziah Thrupp}, changes: [{name: I give true weight, by: -1}]}
  - {type: Moved, from: trait-9, to: supply, count: 1}
- entry: 15
  seat: 1
  at: 2026-11-09T19:30:00.000Z
  reply: h0381a755c360d1658716
  events:
  - type: PassageWritten
    passage: 8
    seat: 1
    text: |-
      "Thirty-one years," said Mr Tare, through the hatch, "of being right. And every evening you set the latch so that it would open if anybody pushed. It's about nine stone, Miss Thrupp. I don't know how you manage the stairs."

      Nobody had ever guessed her weight before. She found that she had come round the counter.

      "No hurry," he said. "I'm here until the thaw."
  - {type: SceneEnded}
  - {type: SceneCalled, number: 2, active: 1, guide: 2, mustReveal: false, surrender: false}
- entry: 16
  seat: 2
  at: 2026-11-10T19:30:00.000Z
  reply: hacdf9574ee34960f227e
  events:
  - {type: SceneNamed, title: The poplar}
  - {type: ChapterBegun, part: Laying the Foundations, title: The poplar}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 9
    seat: 2
    text: |-
      The frost came on St Thomas's Eve, with an east wind behind it. At first light Dorcas was fetched out to the Long Drove, where Widow Cawthorne had undressed for bed with the window open. She was forty feet up, in the top of a poplar, caught by her plait.

      "Don't trouble," she called down. "I had three boys, you know, and they all drowned. Isn't that a funny thing to happen?"

      Mr Tare was at the foot of the tree already, holding people's coats.
- entry: 17
  seat: 1
  at: 2026-11-11T19:30:00.000Z
  reply: h10e5bec4add2d2d4f29d
  events:
  - type: PassageWritten
    passage: 10
    seat: 1
    text: |-
      Dorcas was the only one there who could be trusted to come down again. She tucked up her skirt. At the first branch the apron swung and caught, and at the second it nearly had her off.
  - {type: MomentOpened, id: 17, seat: 1, active: 1, character: {id: character-2, name: Dorcas Peckover}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: I bring Widow Cawthorne down, value: null}}
  - {type: TraitMade, character: {id: character-2, name: Dorcas Peckover}, trait: {id: trait-17, name: I can manage}, core: vulnerability, spent: 3, coins: 7}
  - {type: Moved, from: supply, to: trait-17, count: 7}
  - {type: Moved, from: character-2.vulnerability, to: supply, count: 3}
  - {type: HoldsSet, character: {id: character-2, name: Dorcas Peckover}, holds: 1, gained: true}
  - {type: MeansChosen, character: {id: character-2, name: Dorcas Peckover}, means: {pile: trait-17, name: I can manage, core: vulnerability, coins: 7}, made: true}
- entry: 18
  seat: 2
  at: 2026-11-12T19:30:00.000Z
  final: true
  reply: h73c10e42fe2e9d135c67
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: "You let him hold the weight, just while you climb", value: null}}
  - {type: Drawn, draw: 1, sides: [6, 6], faces: [2, 3], proof: 77b648ef36430b8d57566ed5095d6855183445f47fc4fb6a074cb48aaf768005, commitment: 6fec73572ef862c2eaf3d31788853156c32385930003f27b8db6464d0003af8c}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: trait-17, to: supply, count: 2}
- entry: 19
  seat: 1
  at: 2026-11-13T19:30:00.000Z
  reply: h52a3c1e2192c27094240
  events:
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 2}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
- entry: 20
  seat: 0
  at: 2026-11-13T19:30:00.000Z
  reply: h9d55edd4093163994ec7
  events:
  - {type: Passed, seat: 0}
- entry: 21
  seat: 2
  at: 2026-11-13T19:30:00.000Z
  final: true
  reply: h968fe73c4341719c50d6
  events:
  - type: PassageWritten
    passage: 11
    seat: 2
    text: |-
      She was a yard short when the plait began to slide. But she still had Mr Gotobed's clothes line wound about her waist, and a peg on the end to throw it by.
  - {type: Drawn, draw: 2, sides: [6], faces: [6], proof: ffdd2c9836bfd5fcd2209d39e686d700121832cd73daf838ecc65521cb2bae5f, commitment: 36554810ddcd72e007dc6786dfd3843944437f6dc218dc37490058ade3f30c0b}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-6, name: The clothes line}, coins: 1, effect: {does: reroll, label: A1, was: 2, value: 6}, passage: 11}
  - {type: Moved, from: claim-6, to: supply, count: 1}
- entry: 22
  seat: 2
  at: 2026-11-14T19:30:00.000Z
  reply: h0915431561aa46bdcfa0
  events:
  - {type: Passed, seat: 2}
- entry: 23
  seat: 1
  at: 2026-11-14T19:30:00.000Z
  reply: h406b5d931e227dae777b
  events:
  - type: PassageWritten
    passage: 12
    seat: 1
    text: |-
      It went twice round the widow's ankle as though it had been taught. Dorcas brought her down hand over hand, and all the way down she said the boys' names to her, John, Eli, Little John, until about the height of the eaves the woman began to scream, and dropped the last six feet like a sack of wet sand. It was the best work Dorcas ever did.

      She had climbed so easily. She had thought, up there, what a pretty county it was.
  - {type: MomentClosed, character: {id: character-2, name: Dorcas Peckover}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: I bring Widow Cawthorne down, value: 6}, {label: C1, kind: consequence, origin: stake, author: 2, text: "You let him hold the weight, just while you climb", value: 3}]}
  - {type: Moved, from: supply, to: character-2.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-2, name: Dorcas Peckover}, changes: [{name: Reserves, by: 1}]}
- entry: 24
  seat: 2
  at: 2026-11-15T19:30:00.000Z
  reply: h027611e1dd6e6d0c82cf
  events:
  - type: PassageWritten
    passage: 13
    seat: 2
    text: |-
      "Yours, I think," said Mr Tare. He had it in the crook of his arm, and he was supporting the head.

      She snatched it back. It was all there; she would have known. But he had held it for eleven minutes, and she had liked them.
  - {type: SceneEnded}
  - {type: SceneCalled, number: 3, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 25
  seat: 0
  at: 2026-11-15T19:30:00.000Z
  reply: h061f611c47526f562a46
  events:
  - {type: SceneNamed, title: Supper for two}
  - {type: ChapterBegun, part: Laying the Foundations, title: Supper for two}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 14
    seat: 0
    text: |-
      The river froze from bank to bank and took the ferry with it. That night somebody stopped outside Amos's hut, and the soup tilted in both bowls.

      "I've nearly done this side," said Mr Tare through the door. "There's Wisbech next, and I hear wonderful things of London. But I don't care for the look of that ice, so I thought that I'd fill in the time with you. What was his name? You needn't say. Just push it under the door."
  - {type: MomentOpened, id: 25, seat: 0, active: 2, character: {id: character-3, name: Amos Lill}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: You push it under the door, value: null}}
- entry: 26
  seat: 2
  at: 2026-11-16T19:30:00.000Z
  final: true
  reply: hd1001032c0e3b064502e
  events:
  - type: PassageWritten
    passage: 15
    seat: 2
    text: |-
      "You'll have to speak up," said Amos. "What d'you want it all for, anyhow?"
  - {type: TraitMade, character: {id: character-3, name: Amos Lill}, trait: {id: trait-26, name: Hard of hearing}, core: secret, spent: 2, coins: 5, hint: He can hear a penny change hands on the far bank}
  - {type: Moved, from: supply, to: trait-26, count: 5}
  - {type: Moved, from: character-3.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-3, name: Amos Lill}, means: {pile: trait-26, name: Hard of hearing, core: secret, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: I keep him talking until he tells me something true, value: null}}
  - {type: Drawn, draw: 3, sides: [6, 6], faces: [4, 3], proof: 80b9163dd1c3c37d53d4c49f862a145feafc9a59620f69d6a7257a92d86c972b, commitment: cd467e556ce051afe8a5d2142ad0f8463ae875368f846231ec34efc597e0df49}
  - {type: Rolled, dice: [4, 3]}
  - {type: Moved, from: trait-26, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 4}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  sealed: ceiHMuQz+Q/KuPm8Ci9T97/fqGmaKvIXruNN4WFU7u25t0qEc3kYQ924Cht7Dyqti3v1pSFkLudHjtQ1cl5IoqZX5vijGP0APKhsUgCdBtHzr44YOp5X9gdJzyAW0Oo+z2bQo6w3f1LsZ41GYRxfPsR9zAB2X5QhXyojKYhH43ot+McfHWLTaLCxeUJsI82V0mi2qdxz8ALfM8sLhW7IifKSClHq4Ckn/AhCfc8UYkeCoNDLBu9g67LUPceFwne1vMxQEYCiJuZlj9nTak8/LmZQaC7TVZttPV1xOc9VJETsdQXPSDm4f1AKq7YpbPhVsfJ+vYWxZKJb4thZNdFDr4Ddv1JCSSm4ZKZ6FlwWpLqj11LnvnE36X5slTgDM90EaU5zo1hDKHtPSKtDkU3fpN5SAAiczGEiRXipLqtsJj8GqSPZvjU980UvXt7Gu/9TOfia5IPhaZLEwVDUr1PTHcREqrycSLWeyusq9XhTBtSbCe+Y7u/Vjb3tWsRh+bhV1/afBnOu7U5AX1tBDSWYehZmqjTk7StX025rrjPz3ddoLfuWQbvh4jiXJUJYmvDSbaAxe85zxu3ICQQsx+YqxKk19rH3D8h8B7LRa0xdfwgVhf2bv5Wkoy/iRXNoWLqoYWxORghJCMlc2IVn94VZp4a8sxKvCnBotOa49+3Pca3alhzeDDgtcNQUJxlsI2/TSr/qHsejrUNeJY0d
- entry: 27
  seat: 0
  at: 2026-11-16T19:30:00.000Z
  reply: h4b9292d64351ec300958
  events:
  - {type: Passed, seat: 0}
- entry: 28
  seat: 1
  at: 2026-11-16T19:30:00.000Z
  reply: h09f5f42dae8935cd4a3e
  events:
  - type: PassageWritten
    passage: 16
    seat: 1
    text: |-
      He was on his knees by the door, with the first word in his mouth, when he saw that the second bowl had stopped steaming. Somebody had to scrape it out. If he gave the thing away he would not know who it was for, and it would sit there. He got up.
  - {type: ClaimUsed, seat: 1, claim: {id: claim-5.2, name: The second bowl}, coins: 1, effect: {does: set, label: C1, was: 3, value: 4}, passage: 16}
  - {type: Moved, from: claim-5.2, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 29
  seat: 2
  at: 2026-11-17T19:30:00.000Z
  reply: h3cb879b4c1763f3c98f1
  events:
  - {type: MomentClosed, character: {id: character-3, name: Amos Lill}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: I keep him talking until he tells me something true, value: 4}, {label: C1, kind: consequence, origin: stake, author: 0, text: You push it under the door, value: 4}]}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: Amos Lill}, changes: [{name: Reserves, by: 1}]}
- entry: 30
  seat: 0
  at: 2026-11-17T19:30:00.000Z
  reply: hfff9645d0b7c7e8c73bf
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      "Want it?" said Mr Tare. For the first time he sounded his weight. "Mr Lill, I have never been able to refuse a load. Not once, not if it was held out to me. Do you suppose I haven't tried? I deliver it, and they send me out for more. I did Nineveh. My *feet* hurt."

      When he had gone, Amos put on his coat and went to call on Keziah Thrupp. He pushed the door, and it opened.
  - {type: SceneEnded}
  - {type: Readied, seat: 0, ready: true}
  - {type: SceneCalled, number: 4, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 31
  seat: 1
  at: 2026-11-18T19:30:00.000Z
  reply: h244a472b08ffe030b6c2
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 32
  seat: 2
  at: 2026-11-18T19:30:00.000Z
  reply: hb961578784bfdeb76106
  events:
  - {type: Readied, seat: 2, ready: true}
  - {type: SceneEnded, putOff: true}
  - {type: PhaseBegun, phase: consolidation}
- entry: 33
  seat: 0
  at: 2026-11-19T19:30:00.000Z
  reply: h15bf2597d4546437aa26
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 34
  seat: 1
  at: 2026-11-19T19:30:00.000Z
  reply: hc508a845e1c5960d18a1
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 35
  seat: 2
  at: 2026-11-19T19:30:00.000Z
  reply: hd2d4908c7eec5e22b218
  events:
  - {type: Readied, seat: 2, ready: true}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 5, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 36
  seat: 1
  at: 2026-11-20T19:30:00.000Z
  reply: h104b812ca112bc645a6f
  events:
  - {type: SceneNamed, title: The certificate}
  - {type: ChapterBegun, part: The Confrontation, title: The certificate}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 18
    seat: 1
    text: |-
      On the twelfth day of the frost Mr Tare came back to the hatch, and half the parish came drifting after him, holding on to the railings.

      "They tell me that you've bored the ice, Miss Thrupp. I wouldn't take it from anybody else. What will it bear?"

      She had bored it in nine places. In midstream, where the current runs under, it would bear three tons. He had been busy since Advent, and stood at a few pounds less.
- entry: 37
  seat: 0
  at: 2026-11-21T19:30:00.000Z
  reply: hefeae7df49cc7698efd2
  events:
  - type: PassageWritten
    passage: 19
    seat: 0
    text: |-
      A few pounds. He would never go out on a few pounds. She drew the form towards her, and dipped the pen, and wrote *This is to certify*, and her hand stopped dead like a horse at a bridge.
  - {type: MomentOpened, id: 37, seat: 0, active: 0, character: {id: character-1, name: Keziah Thrupp}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: He believes that the ice will bear anything he cares to carry, value: null}}
  - {type: MeansChosen, character: {id: character-1, name: Keziah Thrupp}, means: {pile: trait-9, name: I give true weight, core: vulnerability, coins: 2}}
- entry: 38
  seat: 1
  at: 2026-11-22T19:30:00.000Z
  final: true
  reply: h8e84435799f2da4964f9
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: Nobody in Sallow Lode takes your word again, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Keziah Thrupp Gives In to the Vampire, value: 4}}
  - {type: Drawn, draw: 4, sides: [6, 6], faces: [2, 1], proof: a148569683720f50f35b1617159539d3782e63102b65061381e50da594b48725, commitment: 96dfc1f99b30cd46c55af642d25bb76a3936ea5ac175b6eed68b6d5011680a8c}
  - {type: Rolled, dice: [2, 1]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
- entry: 39
  seat: 0
  at: 2026-11-23T19:30:00.000Z
  reply: hb5224c1c4f69c6e33e81
  events:
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 1}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
- entry: 40
  seat: 1
  at: 2026-11-23T19:30:00.000Z
  reply: hd5e78e6c43b5ed467a9b
  events:
  - {type: Passed, seat: 1}
- entry: 41
  seat: 2
  at: 2026-11-23T19:30:00.000Z
  reply: hff408209430365768aad
  events:
  - {type: Passed, seat: 2}
- entry: 42
  seat: 0
  at: 2026-11-24T19:30:00.000Z
  final: true
  reply: he7228334a8683570ca22
  events:
  - type: PassageWritten
    passage: 20
    seat: 0
    text: |-
      He was watching her with great sympathy. He knew that she could not do it; it was the very thing that he had offered to take.

      She thought of the shop, nine years ago, and Dorcas Peckover standing by the counter with her milk coming through her dress. She thought of the gap in the row of brasses afterwards. Every year since, the Inspector had asked if her set was complete, and every year she had said that it was. Why, she had been doing it all along.

      *Twenty tons*, she wrote, and blotted it.
  - {type: Drawn, draw: 5, sides: [6], faces: [4], proof: 18735c153b08fed37cc853dbd24dc7d396f9c07b1e51288f8838d3105b5425eb, commitment: 8ca7c700ab4259ac9aff89ef98cbf45438e8b527e10985dbaaa8b3450e36ebf8}
  - {type: Flipped, character: {id: character-1, name: Keziah Thrupp}, trait: {id: trait-9, name: A thumb on the scale}, was: I give true weight, dice: [{label: A1, was: 1, value: 4}]}
  - {type: MomentClosed, character: {id: character-1, name: Keziah Thrupp}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: He believes that the ice will bear anything he cares to carry, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: Nobody in Sallow Lode takes your word again, value: 2}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Keziah Thrupp Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: Keziah Thrupp}, changes: [{name: Vulnerability, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: character-1.vulnerability, to: supply, count: 1}
- entry: 43
  seat: 1
  at: 2026-11-25T19:30:00.000Z
  reply: h4fc4dfca74b88f68efeb
  events:
  - type: PassageWritten
    passage: 21
    seat: 1
    text: |-
      He read it twice and put it in his hat. The butcher, who had held the auger for her and could count, opened his mouth, and looked at her, and shut it. But he would tell his wife.
  - {type: SceneEnded}
  - {type: SceneCalled, number: 6, active: 1, guide: 2, mustReveal: false, surrender: false}
- entry: 44
  seat: 0
  at: 2026-11-25T19:30:00.000Z
  reply: h0b70fc2bcc770abe1940
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 45
  seat: 2
  at: 2026-11-25T19:30:00.000Z
  reply: h8ca030e8c70db3b84981
  events:
  - {type: SceneNamed, title: Seven pounds}
  - {type: ChapterBegun, part: The Confrontation, title: Seven pounds}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 22
    seat: 2
    text: |-
      They went down at moonrise. Amos stayed by the ferry. Dorcas walked out along the line of the chain to the middle of the river, where the ice was black and ticked like a stove, and she turned round.

      Mr Tare stood on the bank with his hat in his hand, reading the certificate again.
- entry: 46
  seat: 1
  at: 2026-11-26T19:30:00.000Z
  reply: h52eecd26c6fb9c7bb992
  events:
  - type: PassageWritten
    passage: 23
    seat: 1
    text: |-
      "I've been thinking it over," Dorcas called. It was what they had agreed that she should say. She was to get him out there and then keep her hands in her apron, and Amos would do the rest.
  - {type: MomentOpened, id: 46, seat: 1, active: 1, character: {id: character-2, name: Dorcas Peckover}, target: null, holds: 1}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: He comes out to the middle of the river, value: null}}
  - {type: MeansChosen, character: {id: character-2, name: Dorcas Peckover}, means: {pile: trait-17, name: I can manage, core: vulnerability, coins: 5}}
- entry: 47
  seat: 2
  at: 2026-11-27T19:30:00.000Z
  final: true
  reply: hb18bef5a13b6cdffac7c
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: The wind takes you out to sea, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: Dorcas Peckover Gives In to the Vampire, value: 3}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [1, 3], proof: d9bdf858814d3ccdc6cc7ef89f8d2e3a724080994d8ccc7ccf950fda863dd2dc, commitment: 206f8b97e6a350a7abda7804d5eb187324030f0b031f1efee11b3bab23bbd1d7}
  - {type: Rolled, dice: [1, 3]}
  - {type: Moved, from: trait-17, to: supply, count: 2}
- entry: 48
  seat: 1
  at: 2026-11-28T19:30:00.000Z
  reply: h10aa56ebcc94cb36d378
  events:
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 1}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: a0Yqqxaqj2mm17HNpCcU3bF4b/gWezdqzy5qo+1EtiRdYKmnttD5qpRAKUBMzeuW7SRw5i4M++49uQiYMamYm7+ZjJdW+Ap6IWoOg3Byf3555O6HNXa7ToFnk+64/QHSopT4h5szbbkn3dt9URIylWPf6mvVVEvKTM1ETUQUHKGNCxHAF0t4FtQEYi3eqfsl1OCaIZjJnYH9H0ya1hT9LKOCPUmCtY1tsRVvddko3bIzp4kpWgggLE7L5d6R/gEWZh8T7d0+4CJBuMnYxAH9vCRNChDK0PK4FVgv3nffPOSxdfSvEfGW2TtLsBOFZ4wqMZ0hLMqJdQhAHcGinCwhcSG8iUe/izs6ijX/KqqxJDnL81NOO7GehjeKYFLMcTVVo2yDZQWCnuXZHvqqP4AgTBWJbeZCj9ugIX3RwxaUCouqWpOzBiDtlb8RUZQN2RLSCcAqWlYil2CjQ28KCg0uMLkkhS+8YbqkW2Fws/PY4IE5ywaaG1cpQtCQMqGRZDsP83enDZR5MLM1JLuu4su1Fjb5itTIej2Z+pYBuBUJpThm9eXwhZqrSQ+xDm4rm9WDR+hpv/T0OdHpAM6HlG/emJMkqdMNu4MDlWfyOOc+nm0cGXE1c6c3M07NIy23ZSgKgZB33Nb/uMe0A7o1Bkd8M/XfgyY6NIugLXDmZLqSY1W2gDRJ+kZUr4xF4F5QxOhNNGo2txmER75Zx4Em
- entry: 49
  seat: 2
  at: 2026-11-28T19:30:00.000Z
  reply: h78b54e79bbe9678509a8
  events:
  - type: PassageWritten
    passage: 24
    seat: 2
    text: |-
      Amos had made the clothes line fast to the ferry's ring, and the other end to her apron strings, with a knot that he had not trusted to anything living before.
  - {type: ClaimUsed, seat: 2, claim: {id: claim-6, name: The clothes line}, coins: 1, effect: {does: set, label: C1, was: 3, value: 4}, passage: 24}
  - {type: Moved, from: claim-6, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 50
  seat: 0
  at: 2026-11-28T19:30:00.000Z
  reply: h7aef57ab3e9b91f48051
  events:
  - type: PassageWritten
    passage: 25
    seat: 0
    text: |-
      Mr Tare did not stir. He had been lied to by experts, and he could hear that she did not mean it.

      So Dorcas took the seven-pound weight out of her apron. It was warm, as it always was. She breathed on it and rubbed it with her cuff, and she held it out in both hands, and she meant it.

      He came across the ice at a run, sobbing, like a man going into a burning house.
  - {type: ClaimSacrificed, seat: 0, claim: {id: claim-4, name: The seven-pound weight}, coins: 4}
  - {type: Moved, from: supply, to: claim-4, count: 2}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-4, name: The seven-pound weight}, coins: 4, effect: {does: set, label: A1, was: 1, value: 5}, passage: 25}
  - {type: Moved, from: claim-4, to: supply, count: 4}
  - {type: Passed, seat: 0}
- entry: 51
  seat: 1
  at: 2026-11-29T19:30:00.000Z
  reply: hfb212c9a629b482bf5c8
  events:
  - type: PassageWritten
    passage: 26
    seat: 1
    text: |-
      "Mind her head," said Dorcas.

      "I will," he said. "Oh, I will."

      And it was only a bit of brass. She could not think why she had been carting it about; it had quite spoiled the hang of her apron. Her clogs stayed where they were, side by side on the ice, and she saw them get smaller, and the line ran out and out and brought her up with a little tug, like being remembered.
  - {type: MomentClosed, character: {id: character-2, name: Dorcas Peckover}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: He comes out to the middle of the river, value: 5}, {label: C1, kind: consequence, origin: stake, author: 2, text: The wind takes you out to sea, value: 4}, {label: GI, kind: consequence, origin: give-in, author: 2, text: Dorcas Peckover Gives In to the Vampire, value: 3}]}
  - {type: Moved, from: supply, to: trait-17, count: 1}
  - {type: Moved, from: supply, to: character-2.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-2, name: Dorcas Peckover}, changes: [{name: I can manage, by: 1}, {name: Reserves, by: 2}]}
  - {type: GaveIn, character: {id: character-2, name: Dorcas Peckover}, how: consequence}
  - {type: ClaimLeft, claim: {id: claim-4, name: The seven-pound weight}, how: sacrificed}
  - {type: ClaimFloated, claim: {id: claim-6, name: The clothes line}}
  - {type: Readied, seat: 1, ready: true}
- entry: 52
  seat: 2
  at: 2026-11-30T19:30:00.000Z
  reply: h4cff7a6ef1a4e3db0f77
  events:
  - {type: SceneEnded}
  - {type: SceneCalled, number: 7, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 53
  seat: 0
  at: 2026-11-30T19:30:00.000Z
  reply: he097446e189f861500e5
  events:
  - {type: SceneNamed, title: Two ounces}
  - {type: ChapterBegun, part: The Confrontation, title: Two ounces}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 27
    seat: 0
    text: |-
      The ice groaned from one bank to the other. It bent until the moon slid down into the dish of it. And it held.

      Keziah, on the bank, did the sum again, and got the same answer. They were two ounces short.

      Mr Tare looked at his feet, and then he took off his hat and looked at the certificate, more in sorrow than in anger. He began, very smoothly, to slide one boot towards the shore.
  - {type: MomentOpened, id: 53, seat: 0, active: 2, character: {id: character-3, name: Amos Lill}, target: secret, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: You go under with him, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 0, text: Amos Lill Gives In to the Vampire, value: 4}}
- entry: 54
  seat: 2
  at: 2026-12-01T19:30:00.000Z
  final: true
  reply: hc038cfa54d6e90aba72b
  events:
  - type: PassageWritten
    passage: 28
    seat: 2
    text: |-
      The strain had drawn the ferry chain up clear of the ice, and Amos went out along it on his hands and knees. He had always known just where the place was.
  - {type: MeansChosen, character: {id: character-3, name: Amos Lill}, means: {pile: trait-26, name: Hard of hearing, core: secret, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: The ice breaks, value: null}}
  - {type: Drawn, draw: 7, sides: [6, 6], faces: [2, 1], proof: 2816dbb413f8303007b76bcd00065036455634acc6e45dab53f982e20e8d7d05, commitment: 8d490e05a9ebe6884707a473266e25ccc92132291344b47fd29f1c16e95d4b54}
  - {type: Rolled, dice: [2, 1]}
  - {type: Moved, from: trait-26, to: supply, count: 2}
- entry: 55
  seat: 2
  at: 2026-12-02T19:30:00.000Z
  reply: h283819f9db8e962762fd
  events:
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 1}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
- entry: 56
  seat: 1
  at: 2026-12-02T19:30:00.000Z
  reply: h5479196c6277c398bbab
  events:
  - {type: Passed, seat: 1}
- entry: 57
  seat: 0
  at: 2026-12-02T19:30:00.000Z
  reply: h4aea44f67c934e1aece4
  events:
  - type: PassageWritten
    passage: 29
    seat: 0
    text: |-
      Behind him the ferry, frozen in, was being dragged down with the whole sheet. The bullock mark went under. Water came sliding over the ice as thin as a knife, and still it held.
  - {type: ClaimUsed, seat: 0, claim: {id: claim-4.2, name: The bullock mark}, coins: 2, effect: {does: set, label: A1, was: 1, value: 3}, passage: 29}
  - {type: Moved, from: claim-4.2, to: supply, count: 2}
  - {type: Passed, seat: 0}
- entry: 58
  seat: 2
  at: 2026-12-03T19:30:00.000Z
  final: true
  reply: h60c8dbdbc769a6a2e754
  events:
  - type: PassageWritten
    passage: 30
    seat: 2
    text: |-
      "Don't," said Mr Tare. "Mr Lill, please. Not here. I'll call for it tomorrow."

      "His name was Seth," said Amos. "He'd had the last of the bacon, and we'd had words. I told the coroner I never heard a thing. I heard my brother calling from the water, and I knew what sort of calling it was, and I thought, let him get good and cold. And I finished my supper. I wiped the bowl round with my bread."

      He held it out. It was a good deal more than two ounces.

      Mr Tare's arms came up by themselves.

      There was hardly a splash. A round black hole, the size of a table, and a hat. Amos would have gone in after him, with the ice tipping as it was, but he found that he weighed next to nothing, and the wind of it blew him to the bank.
  - {type: SecretRevealed, character: {id: character-3, name: Amos Lill}, text: I heard my brother calling from the water and I finished my supper, dice: [{label: A1, value: 4}, {label: C1, value: 4}, {label: GI, value: 4}]}
  - {type: Moved, from: character-3.secret, to: supply, count: 5}
  - {type: MomentClosed, character: {id: character-3, name: Amos Lill}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: The ice breaks, value: 4}, {label: C1, kind: consequence, origin: stake, author: 0, text: You go under with him, value: 4}, {label: GI, kind: consequence, origin: give-in, author: 0, text: Amos Lill Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-3.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-3, name: Amos Lill}, changes: [{name: Reserves, by: 2}]}
  - {type: ClaimFloated, claim: {id: claim-4.2, name: The bullock mark}}
  - {type: Readied, seat: 2, ready: true}
- entry: 59
  seat: 0
  at: 2026-12-04T19:30:00.000Z
  reply: h15c7225fc205810b33a2
  events:
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: aftermath}
- entry: 60
  seat: 0
  at: 2026-12-05T19:30:00.000Z
  reply: h4d8a2fe0c667cae84d0b
  events:
  - {type: ChapterBegun, part: The Aftermath, title: Keziah Thrupp}
  - type: PassageWritten
    passage: 31
    seat: 0
    text: |-
      It came back with the thaw, in the drinking water. Nobody got quite their own. The butcher grieves for a sailor; the curate cannot forgive somebody called Maud. They go round to one another's houses in the evenings, and compare, and try to find out whose it is.

      At Michaelmas the parish was correct to within seven pounds. Nobody believed it, since it was Keziah who said so, and they have their flour weighed over again at Wisbech. But they come in to tell her that. Some days she can hardly get the door shut.

      She keeps the hat under the counter. There is a letter in the lining, which she has not needed to read.
  - {type: Readied, seat: 0, ready: true}
- entry: 61
  seat: 1
  at: 2026-12-06T19:30:00.000Z
  reply: hf11a37cb1c7010a46e19
  events:
  - {type: ChapterBegun, part: The Aftermath, title: Dorcas Peckover}
  - type: PassageWritten
    passage: 32
    seat: 1
    text: |-
      Brass does not dissolve.

      Dorcas is kept at the weigh-house, on forty feet of line, and is wound in for meals and confinements. She is better at the work than ever, so light-handed, and nothing upsets her. On clear days she can see Ely. Everyone agrees that it is a mercy.

      Only sometimes, when she has washed a new one and is passing it across, she stops with her arms out and says, "Seven pounds two," before it has been near the scale, and looks round, smiling, to see who spoke.
  - {type: Readied, seat: 1, ready: true}
- entry: 62
  seat: 2
  at: 2026-12-07T19:30:00.000Z
  reply: hbca48c8acb2668af0f27
  events:
  - {type: ChapterBegun, part: The Aftermath, title: Amos Lill}
  - type: PassageWritten
    passage: 33
    seat: 2
    text: |-
      Amos got his own back, all but a little. He had gone down to the hole with a cup.

      He lays one bowl now, and he has moved the chair. Most days, in midstream, the chain drags on something and he has to wait until it lets go. When the water is low and clear you can see him down there, in to the knees, still upright, with his elbow crooked. He has kept his word about the head.

      Amos has bought a grapnel, and a book on tides. He has not told Dorcas. He means to ask her first, when he has thought how to put it: whether, if a person had left something with the carrier, and was happy, she would want it fetched.

      *This example game is fiction written for Nightpost, and so are its players.*
  - {type: Readied, seat: 2, ready: true}
  - {type: Finished}
