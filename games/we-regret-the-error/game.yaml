format: 2
game: we-regret-the-error
title: We Regret the Error
rules: al-amarja
players:
- Dev
- Eve
- Fay
settings:
  {}
key: t2EvbzgNnDIrKDGYp+Hgtu3mov4uQYuTLlvkAqe6X+amL2Qaortxs09Y1FwIpyX3PCdYKIl2UsNk7+TmlQMR1pAXRF0euTi/q6Zw/lTbkZ3YAVgINcsvLarOh0F0/O2cIAohlWcegJLy7UZE79QWSfZCHhZ8SFC/ioJWkHVhU0YaCUGiFq4ky4quRcP6paTGXiBQ2KFkHO3hhy1aE3DVNL2m66oTPaiSihNJogT1BHQMtgvE6z/XGZcfUQ9M/OKuB2yiXqKGVAr8q4QwW7XtLdSJr1ZwZZp6LKc9kYIUO8W8jMsIHR1YRcIT0JHwcxgFxy+gdV3Ut/wr/cMlo1dmhjpmoKgryFm4+RIrRRtALxdpsK7brmaVV3tvHR1ApB2sREDwODB0A5JyzA7vHBRQCdXPM9bEvpQDld1dab77ytS6djD3uOho6RZJF20wLfiBXq31hP3i+DqsK8X245mvD63xanaRczGm4qhF5PQQeRk82kq8S+moVbOA38/tyyEwgYEgT+EebZHfC8y1JEW5nwUupoSYKfWC31Y2stwzU6UjWqH89Bpnf/i0cjBFVKdJPMkjyZ5DKgCB/FkVDdGi41CE2WvoiHYVngdNrrxz48zvWCx1wV75+AnNrXgfBImiMH2VrDRzYVU6N2qfOVvNFvnmLNDKDawwEutUUlkAHAhH4qIfOpLp8FHmhWYuHrBHmr4UBZTHJ9mlmNM4
entries:
- entry: 0
  v: [2, 2]
  at: 2026-12-01T08:15:00.000Z
  final: true
  events:
  - {type: GameBegun, commitment: b81ef81b8701da13ad331434b24c83d0a4fc90a2dc0c39196326b430a69246bc}
  - {type: DeckChosen, cards: [{answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed."}, {answer: "Yes, and", prompt: You come away with more than you came for.}, {answer: Yes, prompt: "It goes just as you planned, for once."}, {answer: Yes, prompt: Nobody so much as looks up.}, {answer: Yes, prompt: "It is close, but it is enough."}, {answer: "Yes, but", prompt: You now owe somebody a favour.}, {answer: "Yes, but", prompt: You leave something of yours behind.}, {answer: "Yes, but", prompt: It hurts.}, {answer: "Yes, but", prompt: It goes in a file with your name on it.}, {answer: "No, but", prompt: You notice something that you were not meant to.}, {answer: "No, but", prompt: A stranger takes your side.}, {answer: "No, but", prompt: Another way in comes open.}, {answer: "No, but", prompt: Somebody else gets the blame.}, {answer: No, prompt: You are a minute too late.}, {answer: No, prompt: Someone has thought of that already.}, {answer: No, prompt: It is not what it looked like.}, {answer: "No, and", prompt: They were expecting you.}, {answer: "No, and", prompt: Someone close to you pays for it.}]}
  - {type: Drawn, draw: 0, sides: [18], faces: [12], proof: 40e863ecbea96881b16fed6699a3f8625a6a00fe3638a3c79d6823be05d70191, commitment: 0fff6848d971ec976f2bc0c9719922eefd665f627243f3265dfeb22cada1be9f}
  - {type: AnswerTurnedUp, entry: 0, card: 11, answer: "No, but", draw: 0}
  - {type: Drawn, draw: 1, sides: [17], faces: [16], proof: 991901d2e55c40289096d2b51b1144e39b9d687be5e18c143a9884ff43fc96e1, commitment: 527a3108c8328e87b12e4a74de8e885f5848b5e57c7295164d8d883b378e542c}
  - {type: AnswerTurnedUp, entry: 0, card: 16, answer: "No, and", draw: 1}
  - {type: Drawn, draw: 2, sides: [16], faces: [7], proof: 86897c1309c4a8cea5df453ed2ec968ddb6358a6c786f0342e7f4b175d09a236, commitment: 72864dfeb83a6bb299b6df37f50d45466e427aaf81d0d52b84d0b850fcdcbebc}
  - {type: AnswerTurnedUp, entry: 0, card: 6, answer: "Yes, but", draw: 2}
  - {type: Drawn, draw: 3, sides: [15], faces: [12], proof: bc005c5c9f7765062c412a9ff02d06e67b791eee76d1ab2e5ec332a7194e1a11, commitment: 4cdc9788a1fc5351407231a758c92298138fc2b498a93e4eede5a32054ec8b75}
  - {type: AnswerTurnedUp, entry: 0, card: 13, answer: No, draw: 3}
  - {type: Drawn, draw: 4, sides: [14], faces: [2], proof: 5defa4a85e1de400adc8983941f789893982046bb1f25afa503aa9205ea6d8b3, commitment: ca55b77150e6faca28730926e83722497e7a893161f4dcec864ddd745cdaf4fd}
  - {type: AnswerTurnedUp, entry: 0, card: 1, answer: "Yes, and", draw: 4}
  sealed: QqZTtYKfs8aeJFjHl/VATlcsxdmMMY7hf/Yo7kMGpqIHcR0pUOxC1gU7Ph5OTuZey4wdg5BKVii8yWJ4DTbl9Bj8S6wQyIK1YCwTCMhxSs++64mc9cPIQ4imc35x5/ncq70U80tOYTcc4lg8PHhtsZXbCMab27Ph1LeyEGk+Vfryc7qFfjad2Ip18DaK/hi6eyA85dX/8slQ00kKbvT+FApelab1+y5FnC5DK7U6vy/M/nHpdLFP3xli1de8deTj6NnCPNOMz7gTY4t0huRT3DlmKDFf1Vx3rpZemgcGON9yiUvHF7QvlkKOZL5kYHWMeeWaEKFj3R3PltB+Z0hQ85Z/yQH9VqiVvHqDpVr6DTD96urClXFib3upt4jFyYKw2dddDQs9fqihd8zAUuNOhIBAZ4Ka4rV0mVJ6XD5oXV1XHZaNqFwkENC5HXYxaiyHLPzCqzI+mUNwO6utLNKlNAjUqF347WsoRz5oiEr49CcsVmKXni0Y2jvFbRPX/beZZqchGVRL1uf7lJvoDM2F6vv4YZVPPCWfdN0AZFFVszLw44D0YVvPwyIpqVB3VV2yC8WN3Q2naSorlKMTlGkG396w7L9wImCjigLKalECeInM8AdQjPo0g+0FbFIVKrNendiFiqBHjdga44U/x2+lTMsw+Z/yGPBSvK9ncOILqg9GUpDW5NDISKjF/MY1HcxzS2IZZTL+Jk0wnfxG
- entry: 1
  v: [2, 2]
  seat: 1
  at: 2026-12-02T08:15:00.000Z
  final: true
  reply: h78c7bf7bd55e2d148388
  words: h6463a4afe9173d6e7368
  events:
  - {type: Joined, seat: 1}
  - {type: CharacterMade, seat: 1, character: {id: character-1, name: Ferdinand Oke}, traits: [{id: character-1-central, kind: central, name: Retired actuary}, {id: character-1-trouble, kind: trouble, name: Hates to contradict anything in print}, {id: character-1-worldview, kind: worldview, name: There is a proper channel for everything}, {id: character-1-open, kind: open, name: Easily mistaken for staff}, {id: character-1-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  sealed: JzCxO8FO2hE3j/R++wxziICG/oIo2XRy8SL4nf8bctKJn81BqEmhDdXaBt8u28dbkGV7PVpNYeqWo1aMTx2isKDxd9ktM6ss6hO3xyrS8e2yMBnqBzQlnp/K0sjJNv+rR1wd+8m1c5FLyWfhNviDzniOIO+POuXXAIpHDtSv3zGfGC2g066Wx3IJOj6Jo/Z4AwXNnEzeo+fSC8sQTvY2KZqg1NxXhyFVCSgazNKd3kO8aZb3IVCmWEwOxikxy5bPqFLklP2g4sErEAfJqgfWFPPOdiDVhFsfHrWdh/wU11p7VyQ/sr3gIM7DnmYO6ZoPtOQaxcJQMid/jTZ4BprY61vOAaeSPY1g9Uq92ECqqkCd3rDu4t7EDfRzKavvpPQ91QTA4BmThKrbnZQZPJ1d8WxlU5XQMgyS6yRVzhO1LCVxwBVXq813fSmRpiFLCnt0bJloBE3EipenjNCM6xYXZ1vaiDGLlI8wUaJx2t/lrR3tHvOtxwkmIdDpnNTja/arQvgOuGXF+EkjSBWKNCJNFOGMC9YCBKMUjng/YJBbqwWf3qX8qMfCvcMyB9ginEy2cbJgPaOl2OQmar8UxRe9FE4kSySv1SwuuNQWJh7OjnumrhlHs8Fpy6/EW0hoTd+tNGBZ5SQhDnf8fN3vsR3PhUuRxJQgtc7afWgTnRO0KFXHKsO/IwGQ+JjhmJQPy3kRr4qnnSvsW2LnEAM6
- entry: 2
  v: [2, 2]
  seat: 2
  at: 2026-12-02T08:15:00.000Z
  final: true
  reply: h2e6b3e5923f5ddc70a2f
  words: ha99be9da911ac6a97415
  events:
  - {type: Joined, seat: 2}
  - {type: CharacterMade, seat: 2, character: {id: character-2, name: Bibi Stavrou}, traits: [{id: character-2-central, kind: central, name: Drives the night taxi}, {id: character-2-trouble, kind: trouble, name: Every one of her theories has turned out to be true}, {id: character-2-worldview, kind: worldview, name: "Nothing is a coincidence, least of all coincidences"}, {id: character-2-open, kind: open, name: Keeps whatever is left on the back seat}, {id: character-2-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - {type: Moved, from: supply, to: character-2-open, count: 1}
  - {type: Moved, from: supply, to: character-2-secret, count: 1}
  sealed: 9sX7l+ArdJPqFc0pLtQiIPOUcFvSRMOMkHoDx9ELYA0+czSN+tI+TlnF0jELibuT+1v6RZLlTZmSEy2AhJ/SmHbqw4PgO15P3zuMT59jsgjOgY4zGTWeXhHlXB4bOtwfNrA1h7NQmmBY+L7RNo4IE558+3qCtZCq/7oY4/rce68pn3A9/xzJkK3et3ioUM8VJlwchVAvPag2DzehJ8JqPBtL8kDuNjWOgxE36c8nRdAsq/EwcHhezKOiU3Sro85d1D2mlcMzvFAAoSb7BfPyslVoIYAsm3sLMQokTAyRDxIWz/Q6HMCpl7kHKaHWXEhT8TNViAH3drV3ka4V/m4MDgdtJrwcBRnavpP9WtAxnPpvvdFR2HkR8pOYRpnqE5xAqdbPE9Zh9/Duf6q7l+3gN6hdTXeEDnCoqHKZrSJXiNwgtlE79pLI85fC+eVV7bck04H5Kh7Hyp9nMZrP8XNkYmBvrq3pvyO6APsz/sxASol+8YuVINfiSP0lRJd+pIiLVTVDI1hH+K0d2TIl1lMBx82U5sYWqI3jBNsZuOLZh9FCF2GRaHBaNLlKxRSJJym60S6IZBe2bfazjFsB89xyZI4EBa2zCimD2Et5vD7e1onhgk3t026ANnGHEj+j4GWKD/zGZjfmXVIJyGHgPhDE0k3h0lda1E/FvdFsIxUSh/fV+JUdNXTzw18h7Bfg9uaFGWPhuuxak0Qlbf8P
- entry: 3
  v: [2, 2]
  seat: 0
  at: 2026-12-03T08:15:00.000Z
  reply: he59198751888882bdeb8
  words: hafb6c5d11aacc74d9d2e
  events:
  - {type: Joined, seat: 0}
  - {type: SessionBegun, number: 1, title: Late Edition}
  - {type: ChapterBegun, part: "Session 1: Late Edition", title: Late Edition}
  - {type: SceneBegun, id: scene-3, title: Late Edition}
  - type: PassageWritten
    passage: 1
    seat: 0
    scene: scene-3
    text: |-
      It is on page two, under the tide tables, where it always is.

      > **CORRECTION.** In yesterday's report of the Bowls Club dinner we described Mr Ferdinand Oke as "lively". Mr Oke is dead. We regret the error.

      Ferdinand reads it over breakfast, in the back of Bibi's taxi, where he has taken his breakfast for six years. He feels for his pulse. Then he tries the other wrist. Outside, a man from the council is already unscrewing his doorbell.
  - {type: ChapterNamed, title: "Local man dead, disputes it"}
  - {type: ConsequenceTaken, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, wound: true, level: major}
  - {type: Compelled, id: compel-3.3, by: 0, character: {id: character-1, name: Ferdinand Oke}, trait: {id: character-1-trouble, name: Hates to contradict anything in print}, how: "The undertaker is here with a van, and he has brought the cutting"}
- entry: 4
  v: [2, 2]
  seat: 1
  at: 2026-12-04T08:15:00.000Z
  scene: scene-3
  reply: h6b89300a5c6a9c91fcc5
  words: h1dd2ef5e03277fadf9b8
  events:
  - type: PassageWritten
    passage: 2
    seat: 1
    scene: scene-3
    text: |-
      "There's been some mistake," Ferdinand says, and then, because the man has it in black and white and has come all this way, "but I can see it isn't yours."

      He is measured on the pavement. He chooses the oak. He agrees to Thursday at eleven, and asks whether he should bring anything.
  - {type: CompelAccepted, id: compel-3.3, character: {id: character-1, name: Ferdinand Oke}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 5
  v: [2, 2]
  seat: 2
  at: 2026-12-04T08:15:00.000Z
  scene: scene-3
  reply: h1bd7c8eb60977e03e934
  words: had867e9082b6b1e092cf
  events:
  - type: PassageWritten
    passage: 3
    seat: 2
    scene: scene-3
    text: |-
      Bibi has been saying for years that the Corrections column is never wrong, and people have always taken it as a compliment to the paper. She opens the boot, where she keeps the back numbers.
  - {type: Investigated, entry: 5, character: {id: character-2, name: Bibi Stavrou}, method: "I read eleven years of Corrections in one sitting, with the meter running", trait: {id: character-2-worldview, name: "Nothing is a coincidence, least of all coincidences"}}
  - {type: Dug, entry: 5, character: {id: character-2, name: Bibi Stavrou}, paid: [{trait: {id: character-2-worldview, name: "Nothing is a coincidence, least of all coincidences"}, tokens: 1}]}
  - {type: Moved, from: character-2-worldview, to: supply, count: 1}
- entry: 6
  v: [2, 2]
  seat: 0
  at: 2026-12-05T08:15:00.000Z
  scene: scene-3
  reply: hd718a6537274c3295aec
  words: h7a25dc284f667049808b
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: Bibi Stavrou}}
  - type: PassageWritten
    passage: 4
    seat: 0
    scene: scene-3
    text: |-
      *We said that the island has two mountains. It has one.* You remember the other one. You were married on it.

      *We said that the Minister has a daughter. He has a boat.*

      *In some editions, Wednesday appeared twice.*

      None of them corrects anything that was wrong at the time. And here is what your token buys. They are all set by one hand, between three and four in the morning, in the basement. A whole new Correction needs his initials. But yesterday's type is left standing overnight, and a person who got at it might change one letter before the presses noticed.
  - {type: FigureSet, figure: {id: npc-6, name: The Night Sub}, kind: npc, traits: [{id: trait-6.2, kind: gm, name: Has the last word}, {id: trait-6.3, kind: gm, name: null}, {id: trait-6.4, kind: gm, name: null}], endures: 2}
  - {type: Moved, from: supply, to: trait-6.2, count: 1}
  - {type: Moved, from: supply, to: trait-6.3, count: 1}
  - {type: Moved, from: supply, to: trait-6.4, count: 1}
  sealed: y41gkLkKrI3HsN4y1K+YBlG6GcpJ2FwddYi+whW7K8HpFVyutySeJshq6DpQ+M417+KTU1IXQiEYtlzHMLkLNbXvXKTqk7ijnMaMR9xSNH2G+7vZAXqA8O8KVBQBDkUqP+MHH4/2yI4DqLt7C/1yevQu2ZapzXAQo32jIcaD6eF7iFWbYGh8qKlzalxcTBbiQtGhsJ7OhQiJXCuwnXB/Zrw0I7Uk+BqL3ImclxHhf5H4x5sOzykotxrLKw+fsHfReCkmAuI8CJGU0DwArKRNuds3DmZUL5TrW8GygVGcspun8uJVUIDV1HOYlq1mWXaEkDVk/f9lzw6C7CQpmL/t5eqXQcyMFCBYh8jLI5GZr2gR8Ags+N3QBGr/bMpsQKoLKjrZ1D6fgbGiMK2eYgwgneTeCFyciRGj8zLAj9e7l+8LSX1HEvXj3klTA+wZaOUCo0wVmVBCM/NZcAW5jHy1FIqKUl6vKf9YdBN/ZwYj9AH1gwVmFYjaz4PugJmmACTgMDpKUJqnsB2/AynywUVHaGSikdEAAJZm/rrMrS9J35ligkapy/x2y/xfj+z0o+wfHW1cy5853LBSjx9sW5Jq2qC1SRU8JjcGRh7LUoyB/3pW7vvlKrRAckJJW/jf6gdPRwyBhgb1UwhHNlXvXGzYc2SUJK9hyR3Ne4Qd/By71Dp5VV/BzCRWK81IegjiDvf/dWUQTldQ/hXeAgQ4
- entry: 7
  v: [2, 2]
  seat: 2
  at: 2026-12-06T08:15:00.000Z
  scene: scene-3
  reply: hf19a9d75132e08b40501
  words: h0656ce4757772c8df6b2
  events:
  - type: PassageWritten
    passage: 5
    seat: 2
    scene: scene-3
    text: |-
      "Get in," says Bibi. "And wind the window down. No offence."
- entry: 8
  v: [2, 2]
  seat: 0
  at: 2026-12-07T08:15:00.000Z
  scene: scene-3
  reply: hb5bf6bce8839297a13cc
  words: h67ea86086249720f9870
  events:
  - {type: ChapterBegun, part: "Session 1: Late Edition", title: No break-in at this newspaper}
  - {type: SceneBegun, id: scene-8, title: No break-in at this newspaper}
  - {type: FigureSet, figure: {id: scene-8.2, name: No break-in at this newspaper}, kind: scene, traits: [{id: trait-8.3, kind: gm, name: Everything is back to front in the composing room}]}
  - {type: Moved, from: supply, to: trait-8.3, count: 1}
  - type: PassageWritten
    passage: 6
    seat: 0
    scene: scene-8
    text: |-
      Ten past three. The offices of *Al Amarja Today* have one door, and behind it, at a desk, in a lanyard, sits a baboon. He has a visitors' book. From somewhere under the floor comes the sound of a very sharp pencil.
- entry: 9
  v: [2, 2]
  seat: 2
  at: 2026-12-08T08:15:00.000Z
  scene: scene-8
  reply: h381616c3a2a74bb770aa
  words: h4b7e1b5c9dddbe88a8af
  events:
  - type: PassageWritten
    passage: 7
    seat: 2
    scene: scene-8
    text: |-
      Bibi goes in with a flat box held high. "Pizza for the basement."
  - {type: Attempted, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, question: Do I get us past the baboon?}
  sealed: W11XOJoq1eOMDGBBQO5Q/cTVQWWfavxPYJmq0FY0tVJN/bUcPU0Hra7/LWUGYk7v+76U2caHpqr6r3YmoFmiOyG0SejNGsEV3pfceeaIR0bPlvnBqbJXeeHgH64FWCp1qacdpCPLEAlt6c5XY45aqHHjRzJHCLVnempF4utQ5vFx9eMyzA0GOJv6sKJKThI/uL1n/PWsiDPMGbNYrDiDsY9e2O+0AIWhggLrg/HWbaXx36Xe8ZR3sfX7ayHxbYYtryrmIY3l7Jk3NMrMHsexDQpiKqPl8yx/LzOrMt0+MGFlIOjB9o1H4ElCuzHBT4NTFQqVouxWgLJIDX7MSoQNusrOvVZU/stYoxGzyuRAEoymZjdH0skFe+c9Nty+SnRpZjCsdM/463r8szLqq9rxZOgrGDuF06SyKLDxld60IGckQKC3zoLLvZ2TQXJ1UHAeu5bU3iKI3LSpM9WfSmJYJ4G1tOC8LX+KO+eT/cen38ldfJAccddQ2+FGJwEux2Df95zKCWv+77zXdt8VGpKcGV1cahyZVOAmIC3OuP9XZ/wdVKIYp51J6Mqlo32b4uRngGBTgS//SIIscA0ZS5LtU9ZO1D8Xd0MyG6tMO6vqgYwd/jDT3AinNyMjn48xsxT6NldptgSh8ienFmZRNaLk8LbB5r2pHNZnPoXjdRlEUdk8hQvGmufkrAz43YLwjxBh0n7YjE7V5fI7A+hh
- entry: 10
  v: [2, 2]
  seat: 1
  at: 2026-12-08T08:15:00.000Z
  scene: scene-8
  reply: h63173e21ff10b384fd41
  words: h6c0881f1b7902b33fa44
  events:
  - type: PassageWritten
    passage: 8
    seat: 1
    scene: scene-8
    text: |-
      Ferdinand has given some thought to which letter. *Head* and *lead* both have drawbacks. He does not want to be *read*.
  - {type: Attempted, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, question: 'Do I find my line of type, and change it to "dear"?', heal: {id: consequence-3.2, name: Misprinted}}
  sealed: ESbJ/VKeKigDT2L7gV6O+IRqpfIOgEoiaX/2bWxL08lh7cfWY6wDTgqwNKF7DVxctjmmchGXBT/uEPy8+sOG44DPBgDJjuFHuO9PvAOY9/aTQu6jNUch/7DhZOkepKLLtMDmM8aQVRh4ZTx4qhLzf5BfdtwjqxC9/9Y4gcVhYspf1HTnQTtuvcReBBBG66m/4x6ENyl63Coi1g03s6kbRRXWf1yehmkuQ7NY+w+hT3TRzlbwPWtS//CtJ2rgX0idXe6oo0GUqxney5EG7Wkf5bxBR4jgZGlFbK7/Hml/e1gKc9XG63Px9BOr6AKchAIPqNuqz5kwAjNWB0Wac7fiCGDD8d5d1sMM0cZcqCN6MucUXZoPL6qrA9wG3awbQGn1TNAYDoTNSE9KN4AIt/0hmpCsjVOWcWrR+oucyBB6r2Rv8UvJXqM+avCYPyqsu3HUP3+KRq9PuyF5wmodCtMpkRe6wvv4mByBc8ja/n1oXP7wpktH6j+ffyWAcOGEtQYut31xznkYmjasWVzaxl25UoAGOE6CVz2oktRqb8fMTcLl2xHg5P+SBSWxgtTOsd7MADYJEym9Auk6h5CkMO/uCf6s5lkDFaXCVvDU9yd53VgqP0vdfD7zPw4SkOC4O6H7Z+XHmtidl4EvzmDSxghTn7FzJPeFVF5OHMNfNgKKJDCQTKXe3HKF4haxGIqLP2oKTP8tu1jXxQoq1/WV
- entry: 11
  v: [2, 2]
  seat: 0
  at: 2026-12-09T08:15:00.000Z
  scene: scene-8
  final: true
  reply: hca26a39cd4aa33322f0a
  words: h3f42b58e45e93bbeb0c0
  events:
  - {type: AttemptAllowed, entry: 11, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, hinder: [], aid: []}
  - {type: AttemptAllowed, entry: 11, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, hinder: [{id: trait-8.3, name: Everything is back to front in the composing room}], aid: []}
  - {type: AnswerTaken, entry: 11, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, question: Do I get us past the baboon?, card: 11, place: 1, answer: "No, but", prompt: Another way in comes open., paid: [], gained: 0}
  - {type: Drawn, draw: 5, sides: [13], faces: [4], proof: 7003a31f21f7b40ff632d06747cec12a5f42698ecf7117dc8ecd53eac1f57fc4, commitment: e56c0f3493870eaf4f3294fb491a98cf682a500df9933338ab99a1853a05393e}
  - {type: AnswerTurnedUp, entry: 11, card: 4, answer: Yes, draw: 5}
  - {type: AnswerTaken, entry: 11, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, question: 'Do I find my line of type, and change it to "dear"?', card: 6, place: 2, answer: "Yes, but", prompt: You leave something of yours behind., paid: [{tokens: 1}, {trait: {id: character-1-open, name: Easily mistaken for staff}, tokens: 1}], why: "I pick up a mug and look tired, and two people ask me about their holiday pay", gained: 0}
  - {type: Moved, from: character-1, to: answer-16, count: 1}
  - {type: Moved, from: character-1-open, to: supply, count: 1}
  - {type: ConsequenceEased, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, level: moderate}
  - {type: Drawn, draw: 6, sides: [12], faces: [6], proof: e258866fc6d3d2025a2985e4591c26db4131df339ae3d76433079134134bd395, commitment: bae76cf30a45b0cd98a7b78e439bf3fcfd822e2925d67f86cf7ac1d8c0fe0372}
  - {type: AnswerTurnedUp, entry: 11, card: 8, answer: "Yes, but", draw: 6}
  sealed: Du5CrYpZ1+LteVWXJ2DITx09rTaeEbddeWcScjJfh4rIQ1FRe4Y1henSGVPsig81PTrVr8EjNSLQSEIji/4RkNt8JONrwUC4OfOfzBBKs2IJcLMLe2d3pO0CsWEmSnrLeu7yof0GfgqBdUaKQZ/WA2gCdegGw1F4IumGwgltJqIlBaXoXz2n869t28tvsKKAFwjFjjRBNkd3n8V3iciradDBlZFivAQxdDVesrYeWo76f6w9LcI31cdOLM+eXElO5DRpaAxBSwL1DNpwupa4jkHMbYtNX1UOz+dua37H0jur4o7rn8RYKMXlVTvuuL1YKncTPnDJbESpC50wx8E9u9pM6T80A6pmDSosy3U8tidJa07FhDeU6BKe8w3w6sHm7B8jX0LnNWN70RGxuEnrmR2w2d+dQ3xgghEsE6zKztPBZ6y7qfQ1itvfRw/SOmBILf47U5RWJduqrzRGNFQ6hfXIXbdGTugYn6fG9T3zQ82eT5oVPzIghrkYv4dZX4CTKyYX/tTlnfiz2S+hZOwqglqj4Kme7JjhjE3WPwbqCxk1888zwKQR/ym3MLQ4VLvG1S+b0vddh9Z9HEgA+dVcBDWBmSWxFeHkhsugEO4fFx8TJ6j8S/Ct2aj2UUsu8q/truJ8RaFulV1g6nn42qsc9nMqCGfwS+UftPW+rfy9IuhyJ2qGYF2EXsYa8ykYo76CHjX2kbQtq/BvnGnk
- entry: 12
  v: [2, 2]
  seat: 0
  at: 2026-12-10T08:15:00.000Z
  scene: scene-8
  reply: h5261dd532cb429bd30f5
  words: h5dd7c6fc424c663ad206
  events:
  - type: PassageWritten
    passage: 9
    seat: 0
    scene: scene-8
    text: |-
      The baboon opens the box, finds a road atlas, and signs Bibi in under *Enemies*. But while he is blotting it a hatch opens in the wall, marked OBITUARIES: DELIVERIES, and a voice says, "Oke? You're early," and Ferdinand is put down the chute.

      He finds the line. He prises out the last *d*. But the type is all in mirror writing, and so is the tray, and there are footsteps; he takes what feels like an *r*, thumbs it home, and runs. It is only in the taxi that he misses his hat, with his name and address in the band.

      The first copies hit the street at five. His heart starts like a fridge.
  - {type: ConsequenceTaken, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-12, name: Signed in}, wound: false, level: minor}
- entry: 13
  v: [2, 2]
  seat: 1
  at: 2026-12-11T08:15:00.000Z
  scene: scene-8
  reply: h476bf32629d860653441
  words: h834692957bfdc0bc9b01
  events:
  - type: PassageWritten
    passage: 10
    seat: 1
    scene: scene-8
    text: |-
      "Well," says Ferdinand, pink with circulation, "I think that went off very nicely. Isn't it quiet? Even the engine. Bibi, why are you opening and shutting your mouth?"
- entry: 14
  v: [2, 2]
  seat: 0
  at: 2026-12-12T08:15:00.000Z
  scene: scene-8
  reply: h660282e6ab5a8ec231b3
  words: h882cb8dc37a8a9df633f
  events:
  - {type: Moved, from: trait-8.3, to: supply, count: 1}
  - {type: ConsequenceEased, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-12, name: Signed in}, level: null}
  - {type: SessionBegun, number: 2, title: Stop Press}
  - {type: ChapterBegun, part: "Session 2: Stop Press", title: Stop Press}
  - {type: SceneBegun, id: scene-14, title: Stop Press}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - type: PassageWritten
    passage: 11
    seat: 0
    scene: scene-14
    text: |-
      > **CORRECTION.** Mr Oke is deaf. We regret the error.

      The funeral goes ahead, as the sandwiches have been ordered. Ferdinand is told afterwards, in writing, that people said some lovely things. Among the wreaths is his hat. Somebody has been through the label in blue pencil and taken out a comma.

      When you come out, there is a proof under the taxi's wiper. It is tomorrow's page two.
  - {type: ChapterNamed, title: 'Funeral "a great success", says deceased'}
  - {type: Attempted, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, question: Do you get off the island before it goes to press?, challenge: true}
  - {type: AttemptAllowed, entry: 14, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, hinder: [], aid: []}
- entry: 15
  v: [2, 2]
  seat: 2
  at: 2026-12-13T08:15:00.000Z
  scene: scene-14
  final: true
  reply: h98bc465dc7f1bc15bb17
  words: hd8161828cce0c42d266b
  events:
  - type: PassageWritten
    passage: 12
    seat: 2
    scene: scene-14
    text: |-
      She has had a bag packed since the mountain. She does the airport road in nine minutes, with Ferdinand in the back remarking on how smoothly she takes the corners.
  - {type: AnswerTaken, entry: 15, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, question: Do you get off the island before it goes to press?, card: 16, place: 1, answer: "No, and", prompt: They were expecting you., paid: [], gained: 1}
  - {type: Moved, from: answer-16, to: character-2, count: 1}
  - {type: Drawn, draw: 7, sides: [11], faces: [5], proof: 5fa0236444eaeb59a7d928de1440d93f9e368f01bc76a76f01b0b9be56be4280, commitment: 9c7735d08c55d5beb6056a21a35451d7b2a8d5f3b984842d0af99403a0fc98e4}
  - {type: AnswerTurnedUp, entry: 15, card: 7, answer: "Yes, but", draw: 7}
- entry: 16
  v: [2, 2]
  seat: 0
  at: 2026-12-14T08:15:00.000Z
  scene: scene-14
  final: true
  reply: hd5147266a043c578bd87
  words: h6460109379a45fcbfc4d
  events:
  - type: PassageWritten
    passage: 13
    seat: 0
    scene: scene-14
    text: |-
      The airport has been cut for reasons of space. On the barrier hangs a second proof, timed nine minutes after the first.

      > **CORRECTION.** We have from time to time referred to a Ms Bibi Stavrou. There is no such person. We regret the error.

      It runs at five. Already the seat-belt light has gone off.
  - {type: ConsequenceTaken, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-16, name: Somewhat alleged}, wound: false, level: moderate}
  - {type: Compelled, id: compel-16.2, by: 0, character: {id: character-2, name: Bibi Stavrou}, trait: {id: character-2-secret, name: a Secret Trait, unnamed: true}}
  sealed: NdoH++pom9NcYi2D1pnKsF3gg0/sah1B4/fGUYVBPQQIvJ719QW6jxaMr+J+wov9s0UFxhe2cbeO2zyTERrzzgKn2x/DbKeBnhNJKBsStpxXteR9zEGguK1Ckg7fGZ3X20iPMJ4kI1yeu0D8w9scVspswobfm0GWXlJqZDiyd30eAXNpfZSnKzwaxGy83agJILrqFJBxgcZ2KTmtIAyDXNBQQXsveqBB1290jE8BSVDtsKkYOCvi9HXqwyUsBo+X7vyCQ6DDxIs0FboTtVrwbOteBGNQt9TjWPOBc8QGZgJvxwPtDn3+JNFn02O5lJbaCBWiIYVLJiE8b0qGGZ8qr1B/RrGFCs7W6kDHTbJ+mZgc7L7hchsHbSNQBewTyQ7Yp/75qdniTyIKHPosC2ygYFKNACxzajFHqz+P6pbgSWh89lnVZarB0uOXyiiXuLx+20plLpg8Ix7h38LzYLWBxq+Wo0yn/ndDoTe8GNSRN9O6k8nqw6vQjKDDe9DuEVJ8kVvMIFihAQ9CZqHtmMdF6xgCpGS/7GnscWYx6fHr5yIBtX8Kth8XJHfEF+ftm1ROwPn39I7fS0yTNf0AjV6VovHZoESOMAkgLKxESAFZaWWVsOOznFu+cRJn6C8r/3qybon26Anu4cEU8xe8cyBFgCOpAof94TwTEFyBoEcKIFWrK/81I4wRQqds/mWEpS/Hk+DY4qDb2oz940gZ
- entry: 17
  v: [2, 2]
  seat: 2
  at: 2026-12-15T08:15:00.000Z
  scene: scene-14
  reply: h7ba9192bd8606229d3e3
  words: h2831c19faf4a558703d9
  events:
  - type: PassageWritten
    passage: 14
    seat: 2
    scene: scene-14
    text: |-
      Bibi looks at the clock on the dashboard for some time. Then she turns the taxi round.

      *Where are we going?* Ferdinand writes on his pad, though he is perfectly able to speak.

      *Work*, writes Bibi.
  - {type: CompelAccepted, id: compel-16.2, character: {id: character-2, name: Bibi Stavrou}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 18
  v: [2, 2]
  seat: 0
  at: 2026-12-16T08:15:00.000Z
  scene: scene-14
  reply: h3fafa3337c2f4cad2b08
  words: hda76c066a67b7675f7ff
  events:
  - {type: ChapterBegun, part: "Session 2: Stop Press", title: Stars foretell trouble for senior journalist}
  - {type: SceneBegun, id: scene-18, title: Stars foretell trouble for senior journalist}
  - type: PassageWritten
    passage: 15
    seat: 0
    scene: scene-18
    text: |-
      The baboon does not look up; there is no such person, and the other one is staff.

      The Night Sub sits at the bottom of the building under a green lamp. He is long and red, and lit from inside, and gives the impression that you have just missed him. He has a pencil behind each ear and is sharpening a third.

      "It's nothing personal," he says. "The island is much too long. I am only trying to get it to fit."
- entry: 19
  v: [2, 2]
  seat: 2
  at: 2026-12-17T08:15:00.000Z
  scene: scene-18
  final: true
  reply: h2ed70069b9cdc90963d2
  words: h226a8aca15c45b031534
  events:
  - type: PassageWritten
    passage: 16
    seat: 2
    scene: scene-18
    text: |-
      Bibi takes an envelope out of her coat and drops it in his tray, as she has every night for eleven years, though usually by way of the chute.

      "I'm Madame Zenith," she says. "I write the horoscopes. I just put down what people say in the cab. And that's tomorrow's, and it's gone up to the stone already, so I wouldn't bother reading it."

      It says: *VIRGO. A senior journalist will have a long and happy career, and will definately not be retiring tonight.*
  - {type: TraitRevealed, owner: {id: character-2, name: Bibi Stavrou}, trait: {id: character-2-secret, name: I write the horoscopes}, was: secret}
  - {type: Attempted, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, question: Does he correct it?, against: {id: npc-6, name: The Night Sub}}
  sealed: gC8powy+byzznMNaCreLkjzO21QAh2ePHXNVrhNSb1VKZZAFcXosdV8SDj5Dg4kAT3dV3/X2ivy9RKNuIIucnLPZik6Q0mYPQw8HxnxVwR3kybzyZ217lX6NgKDAAseusIgQwNyAbbsP6inn2vqhz6DlyPXDF88CyoAWX4KqnPlxATSObadAlQzUvBIeXRxFvoQu8cQ276fh87VJT1NmUvOHwvBkPZhAJy4DrbyElwz9/znWu8Rq83uANFSuzqFEVSEO9w1kf2zSHFJMZF70GyXYv8M2XX9wqcUvOIfdfjeOZmsuaseYE69qN/G/cfQ5ZL2s2lwNPvXoJRPipJIPOYV9yCCcd2OYjdtAqKcjUhgcyGr2bmCc3b4Y/1I7HYYUQzc2xPBxuQ36t9iGpyHizwY3+Y6hqwPHXwizW4beFnORUyBxDJpgOT2TbIo8G2rGR1vXhr7Q9bfWDfGt9odjD9WYGSTSs2Dx0jR98e6Ebm9zvIXzr4wC89OkzjNJs69UafNW2+oL3GAXyCNsSga3PLkUMW9WEwZApht2CEe48bVfDLraLyb6PpocUMngLCiQqyjnzpL4PDzr1/NGF/62GK6LOAHnT0cEZtOlUZgIdcZAl4WYgIqTHZ7/f79Nuy41rhOEEEoIzVTDGz/NeeulEzhFqFLtbgkFHYGxS10surSXxaspb3Z2kr6PxPHUMF/HqdkvhHOWRpRA9dsB
- entry: 20
  v: [2, 2]
  seat: 0
  at: 2026-12-18T08:15:00.000Z
  scene: scene-18
  final: true
  reply: hc920a5e48b0d1d7e2810
  words: h10782065e04541bffb23
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    scene: scene-18
    text: |-
      He holds out for nearly a minute. A pencil snaps behind his ear.
  - {type: TraitRevealed, owner: {id: npc-6, name: The Night Sub}, trait: {id: trait-6.3, name: Cannot let a mistake stand}, was: hidden}
  - {type: AttemptAllowed, entry: 20, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, hinder: [{id: trait-6.2, name: Has the last word}], aid: [{id: trait-6.3, name: Cannot let a mistake stand}]}
  - {type: AnswerTaken, entry: 20, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, question: Does he correct it?, against: {id: npc-6, name: The Night Sub}, card: 1, place: 2, answer: "Yes, and", prompt: You come away with more than you came for., paid: [{tokens: 2}], gained: 0}
  - {type: Moved, from: character-2, to: answer-13, count: 1}
  - {type: Moved, from: character-2, to: supply, count: 1}
  - {type: Drawn, draw: 8, sides: [10], faces: [6], proof: 847d5538d4444bb2f09b2c364f9d897cd7637096c18dfd6f6b19dd648aaa8605, commitment: fb35db5ff6a32fce8477e1a8fad7636ec7541185fcda148c106a296be140e86f}
  - {type: AnswerTurnedUp, entry: 20, card: 10, answer: "No, but", draw: 8}
  sealed: bHLnl3JgfF4TSG2JCZGy5zsPCymv3IJoEgtaUI8wtZqhUxlOo4Q+Dmg58rYtRxry1jA+imsuDPS98TeYWqsX4il9U1oQWl+ITVFzhtNbKzbonYUUcxkSaPNxbD1qCShllRnY/eSnHDOkTKB7W60cA+/srQg0s6fiVHlcyiRdRcjiGRuTFuQc/v30sFobkR57eri4eGEmkpBFrzTin2yYR9e1g4B7WAfOJvEKD0dWzTcXvUVxLGKjngtdO5N5kh8/Al6nwF17rhCNV/Xc813R9WYMITjXc8hdoI4W6B9BdKZ0uNvmfdQQV1iDhhKw2jyxBjzY+U5UBcLmgx3VvpL/qfnqBG5GO6luveaRpDDQDC8OzK2ecjhDEju/nwoGaedSuJ37BTDxuwv2WdDKBUXoCIZj+WBF3t8ENnGhIV0BDPne5V4cnvuGaAbIIlXDIToG1rB2TVRwXI7vuEMRsWfc9Izs0/1qqwOfBatQmrAvkHYB1vNnjmz7IQVj+zYE6NjFaD0ESh1c5sbNEO2RneWn++Y71uOuYMo6gOuhZyZD2g9EJJR6DGqM3tABtaZpY6TnrXHwit/e9vj4qY013vkeRivSILlNQ8rZtTHI8ntuhQvLKjfeR/DF5LmCpcGQI1Grk9odLwPhM2KORHd8clGPxXjVuuBJasZojFeE+C4O1le9EhTqW+mJGXFAhyuTV5MVEfILHfXmdp6kHy7x
- entry: 21
  v: [2, 2]
  seat: 0
  at: 2026-12-19T08:15:00.000Z
  scene: scene-18
  reply: he6dc4cc29c4cf8c4ccde
  words: ha6f7676d048749379c52
  events:
  - type: PassageWritten
    passage: 18
    seat: 0
    scene: scene-18
    text: |-
      "It's an *i*," he whispers. "It's from *finite*," and he has pulled the pad towards him and written CORRECTION before he can stop. But a Correction cannot say that something was merely spelled wrong. It has to say that it was not so. Those are the rules; he drafted them.

      He initials it. He looks at what he has initialled. A small cake appears, and a card that everybody has signed.

      To make room, he has had to drop the item about Ms Stavrou. And he leaves the pencil on the desk, where anybody might take it for something left on a seat.
  - {type: ConsequenceTaken, on: {id: npc-6, name: The Night Sub}, consequence: {id: consequence-21, name: Finite}, wound: false, level: null}
  - {type: ConsequenceTaken, on: {id: npc-6, name: The Night Sub}, consequence: {id: consequence-21.2, name: Retired}, wound: false, level: null}
  - {type: TakenOut, who: {id: npc-6, name: The Night Sub}, how: out}
  - {type: Moved, from: trait-6.2, to: supply, count: 1}
  - {type: Moved, from: trait-6.3, to: supply, count: 1}
  - {type: Moved, from: trait-6.4, to: supply, count: 1}
- entry: 22
  v: [2, 2]
  seat: 1
  at: 2026-12-20T08:15:00.000Z
  scene: scene-18
  reply: hd9dd1c3bf592cc9d488c
  words: hac484b994a753db00ac8
  events:
  - type: PassageWritten
    passage: 19
    seat: 1
    scene: scene-18
    text: |-
      Ferdinand has followed none of this, but he has found the tray of *r*s, and this time he has brought his shaving mirror.
  - {type: Attempted, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, question: Do I get the right letter in before the presses roll?, heal: {id: consequence-3.2, name: Misprinted}}
  sealed: 4u+dJzgcS9jkBoxQcTnsNMA0o9gl24jbEN7nkb2+fZ0sPuzcN/8KLsXVp8vtkwAZE2jcd/3F+EsYQCsdnfQbVcYwoOQZ+RrtJs1W7h0QeIdhax3JmdEkHz+vcvOcunqZJMm1I1HwjpnqVcza1kMmRuNMYr6tLZW0p1TiDbQWMLEvgxqGtG22EXIxulol1HAD7KZ0LFC0AR0S8hsMgLAZqGs7FggEOmE6RPrhBIl9HI8gHbGSvm9YXJ9tnojOaFlnDxL0TV1Qaof8knQzmp+pXG+dzRiRspIMRdAy1w9HhKSQfz4BUDw6RbjpsjwVt6GAy1bwHA1GpdR8TNFSek9I4fHAPKV7Fm38k424XwLLdG5UREdY7sshnmBpg46os+EyO7WJeTnyG4hitf9u0b7Xwa3/6XgbHUy+HOn6m3GQUWiQOmFmS2rk3HCUocVuGJZyR6W9tyQ+wK8vZWA9kVBD5rnmaTsdFEortU2ziI/rlmh5jk3N18udueizEug3vZg/K/y0NXp+VeJfw+lfvogK21fmZukiEm/9dKUndy+umrXbvPgrtpVE72DHKa6BQMzNZD4aRWtZqt90re92dj0UfxM+b0zc08uc0k4vU72P7s5ZL/VqrLqyBnHEwGSz9Jq24IKei+B7QxFAaNsmSCLuUMu7tfzT4Pb7UZw3uXTHjRvB8oKeZhZ80sGzroXee798jyw2jWRWn+3HF+7x
- entry: 23
  v: [2, 2]
  seat: 0
  at: 2026-12-21T08:15:00.000Z
  scene: scene-18
  final: true
  reply: h270f6c5a7e2a961a0ec7
  words: h504381f4f2d0ce2658bd
  events:
  - {type: AttemptAllowed, entry: 23, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, hinder: [], aid: []}
  - {type: AnswerTaken, entry: 23, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, question: Do I get the right letter in before the presses roll?, card: 4, place: 2, answer: Yes, prompt: "It is close, but it is enough.", paid: [{trait: {id: character-1-worldview, name: There is a proper channel for everything}, tokens: 1}], why: I have filled in a requisition for it, gained: 0}
  - {type: Moved, from: character-1-worldview, to: answer-13, count: 1}
  - {type: ConsequenceEased, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, level: minor}
  - {type: Drawn, draw: 9, sides: [9], faces: [4], proof: 2c17479594deeef61c645e866f0b5383a3c77ea1918ce1e293aadc121622a0e5, commitment: 72d5dcdccd89e7e610431fdc3e05e24908f538a203010056f663e2e34bd43f38}
  - {type: AnswerTurnedUp, entry: 23, card: 5, answer: "Yes, but", draw: 9}
  sealed: LRPl4S01IxJynT5iU5f5HJa1I4cKkEsedqQquxVDNZXGN7meat0NuDZBmYhM/IEY/i8Hy9Gv3mw+1tC24t2rmtYlYUy0xzXvDPJo5Of3ofpVO+wk6/ClO8LY7dGMCGIsR8JnnQjRUR2dxHL55hPMOeSDPpnVMvUrgcRXDfXW5WCAfuj03H7QR1VVquvnaJm7H71nabtDPRsVF4J0mHfAb8BjBbOlvncfm+qRSC2yW13xHAoFggq5Tyk/izO6X2AkwiV6IFHWMeOPVrPZqbyTO5u/wt8OGgSJFGD2jmj4ND38gcUURG3s0I85g5xaBgxbNcGyjaaMl8oOIkgBolDqgV7Z9bfykAeCUpnh+OFGjdhZznC1tNYdbgkybJ7YrkdI+DkvG/uIs9iHZrSHdJNNAlKWHuv+wNclbYN18wWvxNFAMqVLZ+WSfWuEQ6tgEjKk1GY0oua2asO8q7+gY34tHqiK75l0eaCuwLVY9ekV8bS938AbpggRMPNHBsa0L4vHDL5HhpcOhbms1+ojNtdii4CAlHtokFlDTJfSXHOuiECGUkoLZ5y+y+VZiXGDCNUd2q7c1r17qLTvcAyq7/HE/TxaUoA7aKSQyHF28urLpCgpCpOiIhOXhwlrQJRBrcewOnqXZ8MsyTwOFL+FsgV6CAfl9MGXnUxwiYHQYwkB/wtO0z99P8eB/SLJukG5w5BYQ9ssSYffJfPjX2ym
- entry: 24
  v: [2, 2]
  seat: 1
  at: 2026-12-22T08:15:00.000Z
  scene: scene-18
  reply: h7de2e8b69c498dd8935e
  words: hdb3e56992b7589bb8bd3
  events:
  - type: PassageWritten
    passage: 20
    seat: 1
    scene: scene-18
    text: |-
      He gets his fingers out with a quarter of a second to spare, and hears it: the whole enormous din of the morning edition.

      On the way home a woman he has never seen before straightens his scarf. The undertaker sends a pie. It will wear off, he expects, and in the meantime he is charged double for everything, but he has read the line several times and does not feel that he can contradict it.
- entry: 25
  v: [2, 2]
  seat: 2
  at: 2026-12-22T08:15:00.000Z
  scene: scene-18
  reply: h199ed7f32ad5cb341539
  words: hec5f36994058a792ef31
  events:
  - type: PassageWritten
    passage: 21
    seat: 2
    scene: scene-18
    text: |-
      Bibi puts the pencil in the glove compartment with the teeth and the small gold idol. She is never going to use it. Nobody should have that sort of power.

      She drives Ferdinand home by the scenic route, between the two mountains.
- entry: 26
  v: [2, 2]
  seat: 0
  at: 2026-12-23T08:15:00.000Z
  scene: scene-18
  reply: h4a7c0b8fe191164126d4
  words: h7ef49d051f4b570c1d0f
  events:
  - type: PassageWritten
    passage: 22
    seat: 0
    scene: scene-18
    text: |-
      > **CORRECTION.** Mr Oke is dear.
      >
      > **CORRECTION.** The events described on these pages did not take place, and you have not been reading about them.
      >
      > **CORRECTION.** Nor are there any such persons as Dev, Eve and Fay. This example game is fiction written for Nightpost, and so are its players. We regret the error.
  - {type: Finished, seat: 0}
