format: 1
game: short-weight
title: Short Weight
rules: annalise
players:
- Ann
- Ben
- Cleo
settings: {}
key: 3iLFzhRNQOAPxRjuxmRn9SRa1ipeB7oL7VJOMNfpP+mE6PvdyL+osbsbUY2ej2UwLhW2UE3vuaYOfpsg3I+CSOHqOPkXlbX9Jct8coId5IRUemsJJjN89qm4RfmJOFoeCw/I9XFuix6+9TX//sKxbVuPXHNbs2EFOovS87AKRrEeSr6kl08KUjORNQsmZRJz/Sg+7zCQfxhhnGNRDU8hHBUBUHV0PyzscwvyiCdM6nnu9O4Yyrtb6XTSNE/ucD8MgRPHubEc2HQYKIKL2flI27fNGPg3VGKfuZym9h//nywNK3U8k/oCjVavji+8fQj0LAr+cSkPAI8jRC5YCS9D9OC1iUiAQD8uJFVHGQmeNkxwAEi/B8O2l8gA0298ROJoicj8eD3rYz8tIvwdgH4gF7AamQw0+Y3eOnzkzF+NHB5vwvQlfeWAz5bJbnaDUSdtJ3h41mYPVydtRn6OYuSKAguc/16YWTGruU/9BHX/gojlHr6p1eaOG1Hn6b6UZ9eS1uW/ZFR0YmWM96HcBcgEkmiDFwQ3wVVmDj6I8bpzkOiUPxgKZJ12POjihcnFhA7o6Krd9wW4vdY732arajRPFIDZkEn0G8S4mMBZjte82mJW62S9GuLUJdZ+NBEzD/+sITaeHNP/901TrPAkvkOfdPmE6G3B1XhuamPWYOzdJByK1NrVIYC2hMl0OXCFaBsVw6/AAH1g/BHfo9em
entries:
- entry: 0
  at: 2026-11-02T19:30:00.000Z
  events:
  - {type: GameBegun, commitment: 8d7e65f5ed1f4d4aba170f420eb8988afe2453adafc2c8f388f09889d7da6692}
  sealed: pOYcbFFp/sm6DDv/b36MSV/zg+JIm+UfmPDJ7Aqm5tHxGEgBPiEYY5VHgUTm7vBdZeZ/9jp/JKhmZ1OUfSzZzS9srgAj6G9P37wGYjDVuQqusXy48jFJCSezMDB0qFBEJiPJ0e1FZxxs4u3J+6AFVEBvyl8UzRQN+fCjbd4NObZPWLCs45lRntlaIFE8/kG0PJOLzAkKwol2T/E/uHHhKYcFK7jnPPs6JSTzBt2TsnmZHZMkefz6RPVrdSuIIHr5fWO3UmTdyTpniBQkvheM9G9taOZ4tJW7Iqn0tRZn28Qe1+EQ4Ilve7wYtli21+VyY7+lUbj1Lm2b3/YML19I+UgUsqge+KRniDZDb+FYJ5QPvD77dB0PjU8kSNeovXI8MhVels9uSBzQcbThSb3z6GxjSdZV87DNeIO+MhbGWrNppieeCzxEUoRt6CqTDQlX5vVRH5rIxfZKmrkFibi6YFEoPVLbsf7WHrVeAqxmmW6nBwT1s9hU1lfHlvKlAC1DlzE9Z4FBUWf9NLKWZWOIEsxTaz/sYxclDih0J9SndrzcesZ3ecKidEG1BGxe+oJiBc1rcck7urHxR8OxbCzPVfTV6hOuU+XDP3iumoIBFzi2eg4sdEe6ohDftxjYPDvLvH9QOD6hUn4kfqX0DNwjtwPGjEKdoDrG/bprT3BrFPMs0jl5plC9/7ZWc/J/h5M8nS2uBUY8IveOLodw
- entry: 1
  seat: 0
  at: 2026-11-03T19:30:00.000Z
  reply: h21d30f52ebaf7bcd38fa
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
  sealed: p4vP9N7U9NXQaunlYsNQ77QGmDK+cpn7hd8ilz+tVR4KOz6yhmlqrBXEVxOjN5EyqqJk4EuYmWxVTxBdr4Tcqd1R5fXMH4hBHqNqMxpZqe4srUbTQnRvZD1sz7CAtsVLk7vzxddtNmuMJqwqyo5uiB5Z0O9ZJV2q4dcPMfutw+9qOFo1HJ4ExCFwspGLb1b1gVjzsUghzQh24bt1Br5qtAETVO9N5GCIFrYT/cC6fVYhX6EZIfMDXHiPeumVHbczT6CZwCBkLpvva8LP4D18SQL9RjRJqilF9hfgfENarM508zMP2pCLyu6Xaxx0o5tx5K/g18qbFXOjdYJsKU4TD21tmPENsVcdJN9wqTx4/0Y3RNQn6PYYgsXavvlPWohkoFvzPTB3QsBxkHaaKbsuK6J/7zs7L+bObYRIp1KtoyVnU452eclojV3o6eQmsaUCfiocISKm1I9coH5nGlw1WG27+UojI0i8dMBcjPELS3x0yIvXoXai9HjMWnQ1E1BkguvpD6cDNLvDuiLgzDdISBx8Id+bugFffasYFQujTejolusi5at8/e4rhu8Amhb646isMX+dL9pEp0MF0eD7MH5pcbOxgRYtk7z7q3hcjoqfVJYwpSnLtkrCqWBWtNU4tSEkn/nXrCtGsqqVcstkopxmnN63HRivdN91ZzDjtIMM1yGitE/JsZXJAZKVChPDylBeT97HDjgDMsVw
- entry: 2
  seat: 1
  at: 2026-11-03T19:30:00.000Z
  reply: h060132459f6cc478cb65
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
  sealed: h0hjPQsRdPjImzJppYDuixSm/IbWS0Ph9MTEbjbh+HhW4sLvmzxeI3t6LaIkeT48tCVvnZ3bmb34e5SnqtqQrXCCnISTOb1n6YVrc2/clkGhI3Rs1sk2wfHtXSIvWwBtEgHuRuvrqX7PhNYt/puMjqZcv0j+zwb2DfgFo7ElibNoiHnCOXIiydn8emwWTLjpUDRRLMlseJvTdLkg4KcsZPJitLa4BOX2Hz1jWAzSDRI5UsBxrrbYx9Y7BvuN3l3kIeWpc4bk+TQ4214JPya27hKcg4bmBfiUaUPYSq0C5aYYo797mvx3y7G/adP6D0ssAMREljlUS1Oiu+fVybnSWln1b4btOd64FvgHoQEgiaa1AzTy8LVGkRBSsUxYxMIn6ZA+3MgiEEAnvOZzFTlIOkq67PSG96pN8ibAO1eSKGKQFJ4KrBBkUS2XC8sETFZdo7Q59/ywIPmkPVKbnntWxlpedOlH0Oa9t4+RiREvKQFXQwNHFF5iwS5/Qdh2vrBJv6+Mbgpn9H7ltP0lt5jomyN4hoWrtC2RgKXekC+Due9tT2XYV39ug7szuOWQeunkDYiI8Hc0lE4WRV9gYQjs2g4ZfDP/ycZLiA/mtai0UZJM3WUy0M3BoCM26DIb/2C4fa4cuP7vdH1QhprnQY8dsVxfETzzOw5Eo9Nn/tGya7WJRUY/AtB6nQ3HUu+cZhCSweF+vBqdoaol8nd+
- entry: 3
  seat: 2
  at: 2026-11-03T19:30:00.000Z
  final: true
  reply: h9e9c713c0082b92900d9
  events:
  - {type: Joined, seat: 2}
  - {type: ChapterBegun, part: Discovering Characters, title: Amos Lill}
  - {type: Introduced, seat: 2, character: {id: character-3, name: Amos Lill}, vulnerability: I take everybody across and have never got off on the other side, relationship: "She laid out my brother, and saw the state of his fingernails", with: 1}
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      There is a notch on the side of the ferry called the bullock mark. It takes twelve bullocks to put it under. Amos Lill had seen that done twice in his life, until the evening that Mr Tare, the new carrier, stepped aboard by himself: a small, obliging man with a porter's knot on his shoulders and nothing on it.

      Amos hauled. The chain came up out of the river as straight as a poker, wringing itself dry.

      "That looks heavy," said Mr Tare. He was not looking at the chain. "Let me take that."

      "It's a penny," said Amos.

      Afterwards he went into his hut and made soup, and ladled out his own bowl and then the second bowl, as he has every night for nineteen years. He ate with his back to the window.
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-1, name: Keziah Thrupp}, {id: character-2, name: Dorcas Peckover}, {id: character-3, name: Amos Lill}]}
  sealed: 220t/wZAO1+0pwbImELkH7jbVxIrSelEQxGRbiWwPAaWZAaGON6aVE0pzOTsxQHrLF//EA/oPxbpjcrE+zDPe2mcXD2phkv7B0ONsgWLi1pOMZY3MrCqObCLUjJI5mq/Q8GImCq60UVBEgA3od5qyvfdwrlziUniQOd04Gp4YaoOOhDl03r4s2ozTuVikKsS3DQQNYAi58fsPF6qDph8/MxwZT05B0Ve/0EhbYuu6S3HSoHgDmHRQs/xzbwUqGaiU8Fu4GVrMeJqhM8eaKuTsuMUCGd+QxR4QOz7d4xaFbfHY8Vl92eME1m71ZhZAQsNn87H566mxPnIrgyAFp4IyTCXUerQIIA9fTJBtMizPj74Bp+o0OmLcXQgmjuPBVZ6CWwKJwgkPLvXhITAZ05seSURWXEtlcv20mXVMpB0395l1C4ncr0QB/UiNAh/3pepgM9rb/EOvrAJMEOQRQ89aKU1rtX2gaE+rfqaqAla7y8QPTs6wBqcW9KA3q9ALBX6E+ClU3ZQ6a7zLBaNBIkaEsuaKYbG1k5iBRe7FyNrw/dqqiaKPX7eqLeZ0EvBOCYz8Yh5uS0kUs3hZbUHDIBV0vJJSVEZATEegcEaDEY0/jV1GNQaDLY6fxPd+QMoYfuYzZq618bHcQypR3aLJNSaRmxPDJzGsCsxeRcoe6qpY2CzB9Vp1d7LCf5Asn4UtDsLyDSLODLjzts4I9PG
- entry: 4
  seat: 0
  at: 2026-11-04T19:30:00.000Z
  reply: h99250aeeaac00e47c2d7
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
  reply: h35ef600e0e54e3d20caa
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-5, name: Red ink}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-5, count: 2}
  - {type: ClaimMade, seat: 1, claim: {id: claim-5.2, name: The second bowl}, coins: 2, passage: 3, narrator: 2}
  - {type: Moved, from: supply, to: claim-5.2, count: 2}
  - {type: CoinsDivided, character: {id: character-2, name: Dorcas Peckover}, vulnerability: 3, secret: 10, reserves: 3}
  - {type: Moved, from: supply, to: character-2.vulnerability, count: 3}
  - {type: Moved, from: supply, to: character-2.secret, count: 10}
  - {type: Moved, from: supply, to: character-2.reserves, count: 3}
  sealed: ZR6JA+K6M52J5yoTfxuzy8m16tTnPG1CNtsCANsgDPSUXhuOjvQGrVfahq9z9pOHicMn00zm8+YR8oEjMXdeuUPl/+iQrLuQN4PYgktxeGSQovNgp44FD8r9P42BiKileVA5hRA3tiSdMLVwQKVUVFjPHfl9WQl+aLqLftMH/FgzBwYB3BbuY0ll2Gbz+EWxFaaEl0oih9nwJe3hfVsGoDTSBBhLWoU3/JcrDubAtnG/q7y01i0SPK7Zb/A6nIMJmnUMlWYIMomsUY2qvqeoyMnkcgg89a0jFEBaASEUsiKfKYCjTHtGi89QzVvjXeoec3+MHHSMBwaRw+OguX8RdJsXHTMzze1MLP4ThOFz1VWxObXjp82jLaHpCwfIT7uwVWXzpN5wy5IPfCFYVsyGMxDwBliCTxjyafPY1NUGo7dyk7bom2EhJCEE/0nUbpAtCGVAbluGpzKDMGzMRHTs72qvPA7ataqalRGV7/LzYeoIspTIxMa9wfl0Cp2WweobyMKHB4w35hf3b6QzJP9e/l8LF2f5iALSFJ2RT0+IP3s9meP5zlgAo/EGhuUZiMs5u0B0LkJpcAYgOEy82lV0VolxUWsckhpybw4r3qrALo5QTAGDxqgk8Fg84eLriXeIYPL7rZusHDHEMIVtFg6BN+GDp3jGCIHrqWydJWM5hm9YW+61JstbfgD0pZmYrmz+ykILwsLMjos1YqNR
- entry: 6
  seat: 2
  at: 2026-11-04T19:30:00.000Z
  reply: h5d628fec2539ffafa1ff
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
  reply: ha3608441e54abf764cae
  sealed: rLhCqGAxE/ytuzuu/tzY0jCBtXlV2ET6Uo89x1E9GlQMD0yR6lqHADcRSptWJUElVUZ+lE1AFcQQpunRSs6EYFik90L8o8x/MMtL3GQHp6Rc1mZHM/WbkEXSiN05vMSUpIq44fzyC8NodlTKbGnJuSXeX3PeLSElqpebIdqEdCXxnFnyFvFBVHEXdKwmAaeg2PxtCgUPa8nOCjM7hX6JFgmqO91CeZ8mR/k5Fz3jq4Eptx+VyDOPHuHJ/2r7EVHKR/BVjzcYJhDsYCBTTr7FEanySU7h/hdS98iQhrX8mTG9CdIx3NKqhUy+6a20qnNCNHMlwl+aagE0FhDT9/BNquyr+/gdiHrfEJxP/+7F+dqt3F4uGTcDKq6wqFdgtFtPnHyUpzD1R03rPhdv5ztyakouF0BS8DeA8tIl6IQThGUhLN9Ai2vddkBqni+Rc8tD0rM4tyMLBq5Ugkf1p08DvXuBURw2BP0YUIH+8AenTe0I0DC0GEtr4/gbZ+UdQsos14omWsaUsNjbR9QYnaFy8IySBQY7sNXskNxUfddnyRaz8QvSGGXa4N6/rBq0VxmkFYrFY5KbtovRSIUmEh1s0FsELRIWMSbxb61f5gJeBCnRWq0n1LamYWHq/HWB4qzSXPUNabWJl6T2F1JZCHvLG81QuUZKbFgsf4HZTaKwdXngeEqNk6tkJ3h7UzQEWVZNUw6NI/Gn2evAX9EH
- entry: 8
  seat: 1
  at: 2026-11-05T19:30:00.000Z
  reply: h1faf7915367f2d0a5ec3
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
  reply: h94a78f33b5b9e95d7876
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
  reply: hcb8c2e3364fd2aac4f98
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: He reads me too, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [3, 2], proof: b625c1ea206a71a4886ca9f51e5cc8b7167905197c86e22194e653f7bb460380, commitment: 6b2496f1191e9ffe445ca96501c4a62b6f152dc1a0517c6bf90f51e94a38c275}
  - {type: Rolled, dice: [3, 2]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
- entry: 11
  seat: 0
  at: 2026-11-08T19:30:00.000Z
  reply: h63d223cdfd2a96f30a29
  events:
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
- entry: 12
  seat: 2
  at: 2026-11-08T19:30:00.000Z
  reply: h9c45b1bd2456fd47131b
  events:
  - {type: Passed, seat: 2}
- entry: 13
  seat: 1
  at: 2026-11-08T19:30:00.000Z
  reply: h998b9bc578d4a6e662e3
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
  reply: h9215a8978221b4a57d3d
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
  reply: hab9cb25f342306feaf5d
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
  reply: hc8f38a78636c1d737ebf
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
  reply: h2d85c87d02d4ad7cfb53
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
  reply: h0622ecd333817dabf420
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: "You let him hold the weight, just while you climb", value: null}}
  - {type: Drawn, draw: 1, sides: [6, 6], faces: [2, 3], proof: 77b648ef36430b8d57566ed5095d6855183445f47fc4fb6a074cb48aaf768005, commitment: 6fec73572ef862c2eaf3d31788853156c32385930003f27b8db6464d0003af8c}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: trait-17, to: supply, count: 2}
- entry: 19
  seat: 1
  at: 2026-11-13T19:30:00.000Z
  reply: h364c468b6828c2f99d38
  events:
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 2}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
- entry: 20
  seat: 0
  at: 2026-11-13T19:30:00.000Z
  reply: h372e12da8d0df5166b0e
  events:
  - {type: Passed, seat: 0}
- entry: 21
  seat: 2
  at: 2026-11-13T19:30:00.000Z
  final: true
  reply: hf096a1b596d84f842099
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
  reply: hc8e8d506deee6ff7dee1
  events:
  - {type: Passed, seat: 2}
- entry: 23
  seat: 1
  at: 2026-11-14T19:30:00.000Z
  reply: h3e2a77ed6483811aca2f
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
  reply: ha66f21571b4ae7ab19f1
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
  reply: h529eb41d95acf986c8dc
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
  reply: h37c0c5754040b488d99e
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
  sealed: wWRgfVf5SdrN3TzACd+nF/9V2OO6VohCnxjn7v5dn0E+pBMQ50RKjNH28Fe8y12YeabZhnPphqhG2vQizKF72XMpAPx+JifGIwqebmDfkTPU8eYCua8qzJk6Hc4QxXqbRTjCy4WSiKEk9jFsefdxQhpsY618+vCMt1VySbGEB3QNb1Y1Hmad34Zakw0EkW8PhJYups4r+Nbgb1YQjOP5YEkSyJCd3vEEHMUY3NdgPiBqApBioMNxIl/TEIMHNFghySiOgwR4/OLccdQQs+2+nS3QIzfC43MOe+TWUNVFbTua3JdyKMRyLOWtCwopOGlKRFvmxiIzxXQmc4u70d6zPpyI2g8pDJYmPZ/umjWLX0fw0Lq1Gnld0nqpcn+rzt61/bN/E2ywdKb28r3bhr7xScQ+oNapPcvyTDbzypeYniFCYK92hnFX08EHJJgsxhcNToCPOp7NhZFWUhHhr2TyW9bJ/rUdgOTROfy3693jc8dD8PShsHrlwScoMaigX29vAVanpKFeY9uJrk4JzadALpHJE7g7QGcy6D3TanRCACP4F+GML7EEPJRxZUgjsSj51u5R/i0qpqKPE+Aw/xm9ZUj/iP6eI2+aL/JaiTIxir1ACVIa07sK+ndKGNkhkviMngALcw3T1nx7KBhxYc7U9QiGK12tOKGe4BKNVxz/tUdUkpGT+39jN39/z0LTwAIyFUo00GS3gL5QRduG
- entry: 27
  seat: 0
  at: 2026-11-16T19:30:00.000Z
  reply: hb101b6c02a5ca483ecd1
  events:
  - {type: Passed, seat: 0}
- entry: 28
  seat: 1
  at: 2026-11-16T19:30:00.000Z
  reply: h56a8701407aad4f9c79e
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
  reply: h024e545c256a45d02838
  events:
  - {type: MomentClosed, character: {id: character-3, name: Amos Lill}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: I keep him talking until he tells me something true, value: 4}, {label: C1, kind: consequence, origin: stake, author: 0, text: You push it under the door, value: 4}]}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: Amos Lill}, changes: [{name: Reserves, by: 1}]}
- entry: 30
  seat: 0
  at: 2026-11-17T19:30:00.000Z
  reply: h08519c0d3740318f45e7
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      "Want it?" said Mr Tare. For the first time he sounded his weight. "Mr Lill, I have never been able to refuse a load. Not once, not if it was held out to me. Do you suppose I haven't tried? I was at Nineveh. My *feet* hurt."

      When he had gone, Amos put on his coat and went to call on Keziah Thrupp. He pushed the door, and it opened.
  - {type: SceneEnded}
  - {type: Readied, seat: 0, ready: true}
  - {type: SceneCalled, number: 4, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 31
  seat: 1
  at: 2026-11-18T19:30:00.000Z
  reply: hf78b43fc40eec2985e1b
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 32
  seat: 2
  at: 2026-11-18T19:30:00.000Z
  reply: hf1b20e30441e762672c5
  events:
  - {type: Readied, seat: 2, ready: true}
  - {type: SceneEnded, putOff: true}
  - {type: PhaseBegun, phase: consolidation}
- entry: 33
  seat: 0
  at: 2026-11-19T19:30:00.000Z
  reply: h442237be5f20525f2d74
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 34
  seat: 1
  at: 2026-11-19T19:30:00.000Z
  reply: hf1d35714ab73eca3136f
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 35
  seat: 2
  at: 2026-11-19T19:30:00.000Z
  reply: h1cd04f4482515cef57fe
  events:
  - {type: Readied, seat: 2, ready: true}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 5, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 36
  seat: 1
  at: 2026-11-20T19:30:00.000Z
  reply: h82a89e8318d0ccebdbae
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
  reply: hd6aae29f7f3aa135c63e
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
  reply: h480b0d97f78acb0ba0dc
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: Nobody in Sallow Lode takes your word again, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Keziah Thrupp Gives In to the Vampire, value: 4}}
  - {type: Drawn, draw: 4, sides: [6, 6], faces: [2, 1], proof: a148569683720f50f35b1617159539d3782e63102b65061381e50da594b48725, commitment: 96dfc1f99b30cd46c55af642d25bb76a3936ea5ac175b6eed68b6d5011680a8c}
  - {type: Rolled, dice: [2, 1]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
- entry: 39
  seat: 0
  at: 2026-11-23T19:30:00.000Z
  reply: hbc61eb6dfb91d6092efb
  events:
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 1}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
- entry: 40
  seat: 1
  at: 2026-11-23T19:30:00.000Z
  reply: hbdcd38810cef9772f56c
  events:
  - {type: Passed, seat: 1}
- entry: 41
  seat: 2
  at: 2026-11-23T19:30:00.000Z
  reply: hcfce836f4c0c56eec428
  events:
  - {type: Passed, seat: 2}
- entry: 42
  seat: 0
  at: 2026-11-24T19:30:00.000Z
  final: true
  reply: h02ff124996ed753da8e7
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
  reply: hae17de1aa1deef83aac6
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
  reply: h35acd8ebb91287acc36f
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 45
  seat: 2
  at: 2026-11-25T19:30:00.000Z
  reply: h70b547607ac9907bd819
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
  reply: h1ec4c96dc11f0b4b6e3b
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
  reply: h636e242ab0df5bde3d21
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: The wind takes you out to sea, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: Dorcas Peckover Gives In to the Vampire, value: 3}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [1, 3], proof: d9bdf858814d3ccdc6cc7ef89f8d2e3a724080994d8ccc7ccf950fda863dd2dc, commitment: 206f8b97e6a350a7abda7804d5eb187324030f0b031f1efee11b3bab23bbd1d7}
  - {type: Rolled, dice: [1, 3]}
  - {type: Moved, from: trait-17, to: supply, count: 2}
- entry: 48
  seat: 1
  at: 2026-11-28T19:30:00.000Z
  reply: ha8d9a18a82b577e7735c
  events:
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 1}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: SIxsTZcuyJdUVrr0NHX/xGmAdlnBslEpGwYAOsgSeZvibYjzZ1NiZSMNNlT35JEQ3KAXyu48TeNq89QjPicV5bgUtzFlG11f8QKJiP5KE/Y16vMHp+K/zQpl7bR+nW6EfYDGqucrBkwyKTvIft+1aage8yfGklOz0O76cvrVwYyvfVSbjKcKswJ6MLULBhLKgpOhQL3UcjMaZHqmeJCgtWV8jxJxTq3rehEVgf8f+VcQTwRYhBsnd5F5ecZDdR2ZoqGi92B0Z3TNICKDKBzYMbu5C9OoOoxNVhOtIOV8gAHOZWIvQIGl3q5NwoW3o2fI+eNRglA9ARdknINKEdbntzmb8SzoO2rRYHFoTkA27Yl4HHeeq4W+i0ALHZIHcBavNiwoTu3lxdjU73T1Y/Ja5oZRPAVvLjLjgERVXtxPihuln/dWA/ehZb/brnacYUiiPdKMdi6yi+gGDek7f/H5eCnvxWqzJiQcMJOqOeVDkXiKBkbdLA/LYOkO9BHyiC8SyOvABEM4vhD2o/kkJ1rnnMiHdQ6FS/flJLgmtXF9mY5SrprWnZU9FK23QuHd85KLjtO0wirSYP5EzNC/abvM3paPnDIxqgPqWcTJl/C0jGb8LBYv1e+eQr+OZ7HDA1puw7JYevRdUo+2qcSqrzvOJohg2tMOt6d28CbtX9X05yzVlLgI7chfZSwBhTfW1TEgwnx8BNXP9gZzJCbm
- entry: 49
  seat: 2
  at: 2026-11-28T19:30:00.000Z
  reply: h05f5dc152319d63323e0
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
  reply: hc433b02517a3dfac46f5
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
  reply: hf57de3d06b6e0f1c2ff9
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
  reply: h4d5822ee6ab4a5d94fc9
  events:
  - {type: SceneEnded}
  - {type: SceneCalled, number: 7, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 53
  seat: 0
  at: 2026-11-30T19:30:00.000Z
  reply: he71a5e6a2d76e5917e64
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
  reply: habc3f85a7ec2bfd7adfc
  events:
  - type: PassageWritten
    passage: 28
    seat: 2
    text: |-
      Amos went out along the chain. He had always known just where the place was.
  - {type: MeansChosen, character: {id: character-3, name: Amos Lill}, means: {pile: trait-26, name: Hard of hearing, core: secret, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: The ice breaks, value: null}}
  - {type: Drawn, draw: 7, sides: [6, 6], faces: [2, 1], proof: 2816dbb413f8303007b76bcd00065036455634acc6e45dab53f982e20e8d7d05, commitment: 8d490e05a9ebe6884707a473266e25ccc92132291344b47fd29f1c16e95d4b54}
  - {type: Rolled, dice: [2, 1]}
  - {type: Moved, from: trait-26, to: supply, count: 2}
- entry: 55
  seat: 2
  at: 2026-12-02T19:30:00.000Z
  reply: h8f8710710c621bec8ba8
  events:
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 1}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
- entry: 56
  seat: 1
  at: 2026-12-02T19:30:00.000Z
  reply: hcd8edc305f5319ed565d
  events:
  - {type: Passed, seat: 1}
- entry: 57
  seat: 0
  at: 2026-12-02T19:30:00.000Z
  reply: h13d1a89c6b549a455a34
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
  reply: h06a57600af629689bf10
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
  reply: he7e98abe4dfbf5c0e374
  events:
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: aftermath}
- entry: 60
  seat: 0
  at: 2026-12-05T19:30:00.000Z
  reply: hff2a9002079e378582c3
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
  reply: h6ad59803e096be14c0b0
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
  reply: hddd5e59ea65868aa22cd
  events:
  - {type: ChapterBegun, part: The Aftermath, title: Amos Lill}
  - type: PassageWritten
    passage: 33
    seat: 2
    text: |-
      Amos got his own back, all but a little. He had gone down to the hole with a cup.

      He lays one bowl now, and he has moved the chair. Most days, in midstream, the chain drags on something and he has to wait until it lets go. When the water is low and clear you can see him down there, in to the knees, still upright, with his elbow crooked. He has kept his word about the head.

      Amos has bought a grapnel, and a book on tides. He has not told Dorcas. He means to ask her first, when he has thought how to put it: whether, if a person had left something with the carrier, and was happy, she would want it fetched.
  - {type: Readied, seat: 2, ready: true}
  - {type: Finished}
