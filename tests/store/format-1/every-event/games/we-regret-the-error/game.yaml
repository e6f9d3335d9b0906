format: 1
game: we-regret-the-error
title: We Regret the Error
rules: al-amarja
players:
- Dev
- Eve
- Fay
settings: {}
key: 6ObJ8eSOagnIiC2HcryLnxOZvlCSbD+SNryBZAc8Iq+CudX9N27U1FfKfrrzhdfOm3G1nRJ127AoSG2Q0TftF29cv3lMS5Jwdw2ZRM5CVJwmDEsSma41aIYzx2Irm1k1rmmhZwqtfdicVYN/lumvbWeTrMNwW3++p+0Qqspd5h+tuLKzzL6XHFyw11MS4bPHDIZ5qRhGImZumxo8wVS8ZyxEiS3GR4JrAlumobmoC6xZfdmkO+Yysi43YM08a0zo3gKkwbZ6Tx3vrM2+5gVTFxLOXgsm+NyNTaT25+d0xsH8FImH9HhPQr/jQcQd6T8tAVdXTSh3ZjxwiJhmyN8Z0ozAY6BhB1Dadq7Frv2NdyvpTAM78xIVd+5OP0wRCE9U3dssNTok7l55Uo2IbtWxlOfLAdj8tLiZQ12E2UemN519It9dCoRnvOHJaWdZnhjuOdjynzuS2qlWHVGKoopjNXytDppnDG9orZXj21esbDXUL2812PvsaEKJeLjewa+7nYAZxX661bwdRNm0IkJTMs3EimCktub22Ir5QU9acKLBwL+RbOZ3j1F+EsnxJ0cjwGfw+oKSUyXvAA+V9giS46lNqD1w+SlZKSARgQ+l/Mai30EfxyvQbuNuS8tLJMqL0J/S0ZKd8NDUoHpJXSkM2OKkspdOLzMLCjW+Qxi4km7txBXIcdkYgiAHSAdTGaUUfRMdIlnlOD0gCX+a
entries:
- entry: 0
  at: 2026-12-01T08:15:00.000Z
  final: true
  events:
  - {type: GameBegun, commitment: b81ef81b8701da13ad331434b24c83d0a4fc90a2dc0c39196326b430a69246bc}
  - {type: DeckChosen, cards: [{answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed."}, {answer: "Yes, and", prompt: You come away with more than you came for.}, {answer: Yes, prompt: "It goes just as you planned, for once."}, {answer: Yes, prompt: Nobody so much as looks up.}, {answer: Yes, prompt: "It is close, but it is enough."}, {answer: "Yes, but", prompt: You now owe somebody a favour.}, {answer: "Yes, but", prompt: You leave something of yours behind.}, {answer: "Yes, but", prompt: It hurts.}, {answer: "Yes, but", prompt: It goes in a file with your name on it.}, {answer: "No, but", prompt: You notice something that you were not meant to.}, {answer: "No, but", prompt: A stranger takes your side.}, {answer: "No, but", prompt: Another way in comes open.}, {answer: "No, but", prompt: Somebody else gets the blame.}, {answer: No, prompt: You are a minute too late.}, {answer: No, prompt: Someone has thought of that already.}, {answer: No, prompt: It is not what it looked like.}, {answer: "No, and", prompt: They were expecting you.}, {answer: "No, and", prompt: Someone close to you pays for it.}]}
  - {type: Drawn, draw: 0, sides: [18], faces: [12], proof: 40e863ecbea96881b16fed6699a3f8625a6a00fe3638a3c79d6823be05d70191, commitment: 0fff6848d971ec976f2bc0c9719922eefd665f627243f3265dfeb22cada1be9f}
  - {type: AnswerTurnedUp, entry: 0, card: 11, answer: "No, but"}
  - {type: Drawn, draw: 1, sides: [17], faces: [16], proof: 991901d2e55c40289096d2b51b1144e39b9d687be5e18c143a9884ff43fc96e1, commitment: 527a3108c8328e87b12e4a74de8e885f5848b5e57c7295164d8d883b378e542c}
  - {type: AnswerTurnedUp, entry: 0, card: 16, answer: "No, and"}
  - {type: Drawn, draw: 2, sides: [16], faces: [7], proof: 86897c1309c4a8cea5df453ed2ec968ddb6358a6c786f0342e7f4b175d09a236, commitment: 72864dfeb83a6bb299b6df37f50d45466e427aaf81d0d52b84d0b850fcdcbebc}
  - {type: AnswerTurnedUp, entry: 0, card: 6, answer: "Yes, but"}
  - {type: Drawn, draw: 3, sides: [15], faces: [12], proof: bc005c5c9f7765062c412a9ff02d06e67b791eee76d1ab2e5ec332a7194e1a11, commitment: 4cdc9788a1fc5351407231a758c92298138fc2b498a93e4eede5a32054ec8b75}
  - {type: AnswerTurnedUp, entry: 0, card: 13, answer: No}
  - {type: Drawn, draw: 4, sides: [14], faces: [2], proof: 5defa4a85e1de400adc8983941f789893982046bb1f25afa503aa9205ea6d8b3, commitment: ca55b77150e6faca28730926e83722497e7a893161f4dcec864ddd745cdaf4fd}
  - {type: AnswerTurnedUp, entry: 0, card: 1, answer: "Yes, and"}
  sealed: yNQy8arZualv55v9JZaGVSKkvCGw3/o0qZV84YJ512GbPbWs/438ui0mB509hhslAQctsXqh8o4mfP8fVBhe8a7HIXZoMr5/uMiFg0MGj4lvsHpxrqxq5ZZ1zOHExVSVITvVVjkWJLQN/UUeNEmPQitmlpl1DNCkY/KYpumuBDuXhf259nrkxTtqbfGFqJc5eaUyyAKZOACEDL9v9OX8DHAR/QtHuTQeY7TdaGjXJfLmAwNsy4doyraP2wwsB69GNKFsvHkSZzYmNNuFzmCBcls4gJyDRQStFJyAyFkxQaC9DRyTuACA9DS5Yblo9uzXIUAGMMXdR/jmCJFKnphDQCFxN/OhWF1gBLVk9fTcMfTcN5LdMKv1JxMRM6Z1SJ8n9znXAe880Unp5oXWkrHX5qrSHB36B42JWTf2dRER9gbdbQZIV5Pe/jPLa8mw8UwZ9GWBWBMIJJqWTMvaigrL1gSJuLdCIxZdd9kcR8b3m8UJMTuRn/JKoHu19y8Dxwj+9+A48/o+g2JwqHN8sc1V5mA1BRgOltz7aBiqG3JZJqewCBdq35i//uXJxOoP0tpkTxZ9Wp2VBinImkL83j+oWM2EDdHwcBNAD4tD07FhKGe7ASEytxX+0xIvsiWX6pMD1NPwKpwj9M/Smly10RYuV6tBATH+EBHw5xOcYosrtqZgD0Et4R9CKzLm3xv47ILXumj1Q5TrUqplha/9
- entry: 1
  seat: 1
  at: 2026-12-02T08:15:00.000Z
  final: true
  reply: h55d51198b7714f4ac23f
  events:
  - {type: Joined, seat: 1}
  - {type: CharacterMade, seat: 1, character: {id: character-1, name: Ferdinand Oke}, traits: [{id: character-1-central, kind: central, name: Retired actuary}, {id: character-1-trouble, kind: trouble, name: Hates to contradict anything in print}, {id: character-1-worldview, kind: worldview, name: There is a proper channel for everything}, {id: character-1-open, kind: open, name: Easily mistaken for staff}, {id: character-1-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  sealed: qgX982cw1M1jdBvNkMgOpB+/LC7dNOKPxJI55vRjTLFNzN5eIdbEmGw03p9U4UawGnvZJ7s5aNBnK+1NDZqQdjwP4BrpeBJZOVZ7Op1h4UtK+1nxjVdANda5JjVCe0bDSNixVTXaxlYrKY/I7p6VMin5S/FAkLJTdJ0S+Cv+ikCq852XmYSQ9SNjejPtTaB9hylk+XkHNXa/DoTq2bx8PfARChp+RVmc1SRhOCK9DoSpzbwYd+wvwUWTVtT0mIaab372rFYIqThuhGNyaGojYk6MU6UuCiNX0yPNfoBQsr2DikVsrcYrhAAv7xPNQo/mkMi7+OhgFJaapLnZ+OEj5WmdhI3H5/Um/bSZHlb3irUEmuXIU5oOI8lb9IrAN/jHhDJeMC3Rdvj3nU9tIer3E3b9Nj3Sfk2IYR0KCAkRNpykVqPTPNbuzz19RDWR0DwIjNuir4rw+H6gyNoatxxP9OrmPsHFv4cHbtW5g0cTc2cy2OQLnYFsHGZTNkBCdlP9Wu4u7eHOvPtRtUa5XXOtXZQ27R1AJDlmie7oZKRwW/5e0YZb3Xr+nOMxSfapc0RsY/o5p+4nsJ9DxAc5ajes17hrEb+vE6nT0mPH9AWrW4LgoKBG7cAx/84HjHfNe5Xh3XiOn23Bynsmm+R+JWYg1gczhegYjmhBIvA1H9Qv/Ck6vz46fOJs3QNLXFQpKr50CkTkzM0aWIiohOZ9
- entry: 2
  seat: 2
  at: 2026-12-02T08:15:00.000Z
  final: true
  reply: h9d576bc41e1503b26f29
  events:
  - {type: Joined, seat: 2}
  - {type: CharacterMade, seat: 2, character: {id: character-2, name: Bibi Stavrou}, traits: [{id: character-2-central, kind: central, name: Drives the night taxi}, {id: character-2-trouble, kind: trouble, name: Every one of her theories has turned out to be true}, {id: character-2-worldview, kind: worldview, name: "Nothing is a coincidence, least of all coincidences"}, {id: character-2-open, kind: open, name: Keeps whatever is left on the back seat}, {id: character-2-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - {type: Moved, from: supply, to: character-2-open, count: 1}
  - {type: Moved, from: supply, to: character-2-secret, count: 1}
  sealed: LlVBBAHpH9r9yF7QKgN7aWhM7nL2PUbnJPg/ybGDxUZ1bAE0l1ZB7lc5lcJ/7gTaAxcm+KQR8j4qfwcnnV19lUdEMzzP6PT5wnW5g6hk01gbuIeZYbDIaeDkW8i3N7eoUdj1ZapKFVFJeuiavBHEbHYZg1ERu6GNTWj84UqrviyxU4eMv1htj2LtvRSKwx7Xe+frvi117tUnmbiPybqsl+/+aSfPdpdcNw7JMKm/rFy25ufF4iyC6W4CkFQhde7W92c+Az8e/wYpGC69+3dVJhu3LtDf3H6u2TCYwoaz0qSN7k5F93ro7xxR0mDBg/Yhv9Ys2LhYpksHx+deVEqGAJ/vTRxEWI4Wy+tOO3+wgr2f0V6cbbLaYm9BlWfRH89dUB8XxyHWWbXWkxWXuXOC1kJNVK2NXNCuH/oGaiH7j17VSmrrVQ848/6M+/92WZROoow90Zpd5M/0Gp5B88M+dA3bWtCVqa1Iuy+ZtSD4NXmwGbkuPKwJSaByYPizU9L1OAklJlh2UXxIyMyWg3u/ZfLgnElgm4yv8CA9Fbwxqgv99bieJE9jnvSbMAgBjo0Su/ZD5pM7J6hr25Pd2b9eIWxycDeqzpds9KVKiw3LYZ3u2wwu7+lnAM53BIsXkTW2WlwMfllasQARF0SlPehbgAMuPf9bYkSVWivb78m3DotZlnOfhKEE0o0quCgLwnYBxkiRhNmYNR82CqA+
- entry: 3
  seat: 0
  at: 2026-12-03T08:15:00.000Z
  reply: h024784bddc4c33d771fb
  events:
  - {type: Joined, seat: 0}
  - {type: SessionBegun, number: 1, title: Late Edition}
  - {type: ChapterBegun, part: "Session 1: Late Edition", title: Late Edition}
  - {type: SceneBegun, id: scene-3, title: Late Edition}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      It is on page two, under the tide tables, where it always is.

      > **CORRECTION.** In yesterday's report of the Bowls Club dinner we described Mr Ferdinand Oke as "lively". Mr Oke is dead. We regret the error.

      Ferdinand reads it over breakfast, in the back of Bibi's taxi, where he has taken his breakfast for six years. He feels for his pulse. Then he tries the other wrist. Outside, a man from the council is already unscrewing his doorbell.
  - {type: ChapterNamed, title: "Local man dead, disputes it"}
  - {type: ConsequenceTaken, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, wound: true, level: major}
  - {type: Compelled, id: compel-3.3, by: 0, character: {id: character-1, name: Ferdinand Oke}, trait: {id: character-1-trouble, name: Hates to contradict anything in print}, how: "The undertaker is here with a van, and he has brought the cutting"}
- entry: 4
  seat: 1
  at: 2026-12-04T08:15:00.000Z
  reply: h8fd16ecf63f0a802e7cc
  events:
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      "There's been some mistake," Ferdinand says, and then, because the man has it in black and white and has come all this way, "but I can see it isn't yours."

      He is measured on the pavement. He chooses the oak. He agrees to Thursday at eleven, and asks whether he should bring anything.
  - {type: CompelAccepted, id: compel-3.3, character: {id: character-1, name: Ferdinand Oke}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 5
  seat: 2
  at: 2026-12-04T08:15:00.000Z
  reply: h32e4373005dddb0f6a72
  events:
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      Bibi has been saying for years that the Corrections column is never wrong, and people have always taken it as a compliment to the paper. She opens the boot, where she keeps the back numbers.
  - {type: Investigated, entry: 5, character: {id: character-2, name: Bibi Stavrou}, method: "I read eleven years of Corrections in one sitting, with the meter running", trait: {id: character-2-worldview, name: "Nothing is a coincidence, least of all coincidences"}}
  - {type: Dug, entry: 5, character: {id: character-2, name: Bibi Stavrou}, paid: [{trait: {id: character-2-worldview, name: "Nothing is a coincidence, least of all coincidences"}, tokens: 1}]}
  - {type: Moved, from: character-2-worldview, to: supply, count: 1}
- entry: 6
  seat: 0
  at: 2026-12-05T08:15:00.000Z
  reply: hdf3f5f8619f66190db1e
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: Bibi Stavrou}}
  - type: PassageWritten
    passage: 4
    seat: 0
    text: |-
      *We said that the island has two mountains. It has one.* You remember the other one. You were married on it.

      *We said that the Minister has a daughter. He has a boat.*

      *In some editions, Wednesday appeared twice.*

      None of them corrects anything that was wrong at the time. And here is what your token buys. They are all set by one hand, between three and four in the morning, in the basement. A whole new Correction needs his initials. But yesterday's type is left standing overnight, and a person who got at it might change one letter before the presses noticed.
  - {type: FigureSet, figure: {id: npc-6, name: The Night Sub}, kind: npc, traits: [{id: trait-6.2, kind: gm, name: Has the last word}, {id: trait-6.3, kind: gm, name: null}, {id: trait-6.4, kind: gm, name: null}], endures: 2}
  - {type: Moved, from: supply, to: trait-6.2, count: 1}
  - {type: Moved, from: supply, to: trait-6.3, count: 1}
  - {type: Moved, from: supply, to: trait-6.4, count: 1}
  sealed: bHRRMm65q6QCxWGYuU+5evoOZIi1pORWFcQquWxqtrxMsxHP0mHS3w2GToU3Sjw7t/mRNFrePzCnJsBGVFvQoMsaV4Zg7o6LxVXmOpI3V5uF3BdnHMBV/G6QJ9udso9ORl8W21GZD/+eCHvkg/LOsY5L0eGWhP1ZoLbdggVbh+VUBuLA+krLijbBtcj3MN3UBbFkZWW5ScWgFkpBdMSW+6f7kHvWmVqP83YDFhSFrSj7p9QtJCMUP14nApHH9/VaG/xbCV9ofmW8ewjxV6hWgtnbN0DyulcmmDMsmbhRawFOdzX9lTd2mQfyxW5LM1ovsFdXeBkPZDVGMcqDvngGeAkoj+g/4o7VwsTaqlENwbFxhgbrIW22qY9xOt76xF8LQOWtsap+AkBXnxP1FvftVRuLhZib27x0eTbYQTTkaESfblOrySaQNzU48AR3Pjshdv4kiJg4yl2NHFRDl6pytR8NumnhekV/Sk1SAsjKKvlGYEzQwvddm9/JOhCyzsY4DU/OmCI75qDu4hB9qMZBOj28qXEzAze1MKGmBDC1VZSuQOmu4dUezO18ws67Q5IgyCsCqamw9k30EX2klCW2kRkVDk3KiVaVkiQSPE+5RZm6usxtrVP4EFBj+EUeR0LJ0TVR/SSlnjS2TabH84spwynFxsxgGWW3seqM2DBO5GWMxw2c/6hvMcmexFw3q4+AUk5SX9rc6slYzNWS
- entry: 7
  seat: 2
  at: 2026-12-06T08:15:00.000Z
  reply: h3478d36f0ef151c417a0
  events:
  - type: PassageWritten
    passage: 5
    seat: 2
    text: |-
      "Get in," says Bibi. "And wind the window down. No offence."
- entry: 8
  seat: 0
  at: 2026-12-07T08:15:00.000Z
  reply: ha9765288d1d7a6fd1c66
  events:
  - {type: ChapterBegun, part: "Session 1: Late Edition", title: No break-in at this newspaper}
  - {type: SceneBegun, id: scene-8, title: No break-in at this newspaper}
  - {type: FigureSet, figure: {id: scene-8.2, name: No break-in at this newspaper}, kind: scene, traits: [{id: trait-8.3, kind: gm, name: Everything is back to front in the composing room}]}
  - {type: Moved, from: supply, to: trait-8.3, count: 1}
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      Ten past three. The offices of *Al Amarja Today* have one door, and behind it, at a desk, in a lanyard, sits a baboon. He has a visitors' book. From somewhere under the floor comes the sound of a very sharp pencil.
- entry: 9
  seat: 2
  at: 2026-12-08T08:15:00.000Z
  reply: hcc0ccf2842c637c71b69
  events:
  - type: PassageWritten
    passage: 7
    seat: 2
    text: |-
      Bibi goes in with a flat box held high. "Pizza for the basement."
  - {type: Attempted, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, question: Do I get us past the baboon?}
  sealed: AeT2umKsLAId+fu2U4J9ovVoX9H8X/QiFaCAT43fygz/ay+V9Hc2rLd9ca8z/aJKtVZ6I0310Bc9V1brpI8R0ZQwyCvP3LuEa+oWkZeLvMMQvCHwQiSDryhtDUQjvacQ+nKJjuixlfbF3cScI2QvFD/MNsEk+IdrpuSjLI9epcTv7hw6QlB8roaB9Hw7ZXlLCRfZULCVlf4bYqX2TUKgJ9kOzuGYcX5iT+u1pnsqpKOeY4WduvJYo/8bOTCSOg+mB8PQb6WJrUqBwlE2EglD9h4peSddqZqR8EJAGFGuJGu/E+/l2KQPaHBHdjyQytsqxPDrx6z8OiaAFtw+foQipQs2EtKcLB/iW/xv4a4o2LFu5ZkFp60vvzqAEsV1Jo8hrkhSzCK/4j+zJUwm8/4rl1Ci3aC7J8twxksK7bkVniFOeeDFxyTdEmzHsOhwxcJna3Z0moDLckKE16C11d0PBxvDN8/9ygPyB18nW7DYnoJUQ9MxSxziLGUjA3UDHPLKudQf54F+0tdXj+II3WjsZtxWOcY2Y4tifCSenQypCTLp1G1PT/WST8n8OL5LS+ZPPMGwIGLjrX67tRf6e5oOvo/uZaZcksQWUPCuzP3sxiHbmtMPkYlB6ZtMJHvMxHsLJOKm1gWy4jtyNiK/m6brkInorxF6RO5nI8fXQKTd18qt4+wre/0vCnlSFWzHa5arV3Ik3QgDaiFl2BOR
- entry: 10
  seat: 1
  at: 2026-12-08T08:15:00.000Z
  reply: hde66d5992549376e0338
  events:
  - type: PassageWritten
    passage: 8
    seat: 1
    text: |-
      Ferdinand has given some thought to which letter. *Head* and *lead* both have drawbacks. He does not want to be *read*.
  - {type: Attempted, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, question: 'Do I find my line of type, and change it to "dear"?', heal: {id: consequence-3.2, name: Misprinted}}
  sealed: HGQ36uXnD5ggCyULlKU+UaKW6k9VVfkDqTKlZMc/2sVDVTIGvZP+4uSqSAki0c6gmzR7mC8Hl03G0pQYg+eI0V4Z5M8WdW6Vse8639gEArI5WJClCnwmwZBqR0PcnPkgzcar6IUrv42g+p+CqftPmGicxo1KSEt8gGZ80hBsUHgNLhmxKovdOCcYH1NewVLff4rNEdenp9qrkJ19jH23VL6m+jDVgmu1k17uL/j+9/M+fg7T6UAMdJr7tafoQFsCLDR+WkyxHn4tJzc2F7ipmB+8ie2gEW6nxJP8kgVe5KRegwap/vGLHvEmH7Rxct0Gq6TylradAfpAdUkOvUWF1KYlwwmh+ARWp7Djz+R3y0UYoTSc8vFa7909ypwwQlT9ZStXw1MpEsKvKcevGcT531Xud9fdmV6pDj4MhyF/PyCXl7oFynPhNI+h5PyMAFwNH65PEjcUeuaRvEliMSlQfvviDdF4GiyEYrpO+zlYeX2U4dioHYqRbs0tF7Uzu45fDMD5PrJqbZdMSX8oCkxac9m3S1uOXPf8PksgVpIDtcHH/B9apaOvpLlUSs+YpBu88bCbaAAnI7r0Nt+ZfBQny6ty6ypM89JZgKpBCXbhXMncnnc6QDzjHaeNppKzfqRyWUpiNJmv05EAh7usQQMBKrKTZsl8i+IXFcUNYd+YZoJtNhAJST/LrI9qXFhTGwF0y5LhrY/BMvkdhzJj
- entry: 11
  seat: 0
  at: 2026-12-09T08:15:00.000Z
  final: true
  reply: hced00ad5649e524f297c
  events:
  - {type: AttemptAllowed, entry: 11, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, hinder: [], aid: []}
  - {type: AttemptAllowed, entry: 11, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, hinder: [{id: trait-8.3, name: Everything is back to front in the composing room}], aid: []}
  - {type: AnswerTaken, entry: 11, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, question: Do I get us past the baboon?, card: 11, place: 1, answer: "No, but", prompt: Another way in comes open., paid: [], gained: 0}
  - {type: Drawn, draw: 5, sides: [13], faces: [4], proof: 7003a31f21f7b40ff632d06747cec12a5f42698ecf7117dc8ecd53eac1f57fc4, commitment: e56c0f3493870eaf4f3294fb491a98cf682a500df9933338ab99a1853a05393e}
  - {type: AnswerTurnedUp, entry: 11, card: 4, answer: Yes}
  - {type: AnswerTaken, entry: 11, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, question: 'Do I find my line of type, and change it to "dear"?', card: 6, place: 2, answer: "Yes, but", prompt: You leave something of yours behind., paid: [{tokens: 1}, {trait: {id: character-1-open, name: Easily mistaken for staff}, tokens: 1}], why: "I pick up a mug and look tired, and two people ask me about their holiday pay", gained: 0}
  - {type: Moved, from: character-1, to: answer-16, count: 1}
  - {type: Moved, from: character-1-open, to: supply, count: 1}
  - {type: ConsequenceEased, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, level: moderate}
  - {type: Drawn, draw: 6, sides: [12], faces: [6], proof: e258866fc6d3d2025a2985e4591c26db4131df339ae3d76433079134134bd395, commitment: bae76cf30a45b0cd98a7b78e439bf3fcfd822e2925d67f86cf7ac1d8c0fe0372}
  - {type: AnswerTurnedUp, entry: 11, card: 8, answer: "Yes, but"}
  sealed: W+9NK/KU+JEZ4wyY1ICms96FY06BxyfEA2rDz6aNh2baId8nHlFLoUylhcw4Rp3nbfQCtuhbRL7JHF8pFfRrdSWKGDbcrOfSUHKb68kC3Wr8BQlAR7YNjrV8aSj59tSup/8rrQXVAb9RNxunbF0aZaEFdqnEgh1lXxB3iIl/OwMtCUseJnZ5G6Caw7wM7nwY3Im0oHs/2fUmxAyb005StWVnl8mo9r9mHSnODcRK191XpQY6DEFgKi7XqPdg2EIfaqXsqbm1v1X3HaJqb8R8KQCEa048bDutVcv9S/AS/XBLgc2pTN+XAdGVylW6Wq00pKGAmsiPpn0KZ2og0OL+T2DkjwHPmFa1HgwPtMa+A4ZL6HENFYyocefz+WzrQjRTadtFd4UkApdUtxSE4jFUqKFhMdodSDXulHmeuOBchk8Izmaenf8yTS7LpfVkmEQ+1sI9YI8utlhmWYVx72g4O3lsRt7jciqR9/tVJy8ACNZezf1nMDYV+CVrvWkhO1i5a8Wa63R019aswF+t0KZ9O339z9z/q60VATmyjH2JaChJpf8iDgrlHjEeGe5lwZeKLoNbVmvsjHhH4st11hoqDK+4iPwoEJkeQKrXXiTleiwKmOyD8q33/7NlmJB8DXwxLajgtrwZS821/2yqlw8S5w5hgQYMkQzzTX/Tm3F8pQs1QS3FiTNJmjS0KDqSwj9KaI3oauJEzo2te4E9
- entry: 12
  seat: 0
  at: 2026-12-10T08:15:00.000Z
  reply: h1ccd60d213cdd5e5b1a5
  events:
  - type: PassageWritten
    passage: 9
    seat: 0
    text: |-
      The baboon opens the box, finds a road atlas, and signs Bibi in under *Enemies*. But while he is blotting it a hatch opens in the wall, marked OBITUARIES: DELIVERIES, and a voice says, "Oke? You're early," and Ferdinand is put down the chute.

      He finds the line. He prises out the last *d*. But the type is all in mirror writing, and so is the tray, and there are footsteps; he takes what feels like an *r*, thumbs it home, and runs. It is only in the taxi that he misses his hat, with his name and address in the band.

      The first copies hit the street at five. His heart starts like a fridge.
  - {type: ConsequenceTaken, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-12, name: Signed in}, wound: false, level: minor}
- entry: 13
  seat: 1
  at: 2026-12-11T08:15:00.000Z
  reply: h741a416747d90782df8a
  events:
  - type: PassageWritten
    passage: 10
    seat: 1
    text: |-
      "Well," says Ferdinand, pink with circulation, "I think that went off very nicely. Isn't it quiet? Even the engine. Bibi, why are you opening and shutting your mouth?"
- entry: 14
  seat: 0
  at: 2026-12-12T08:15:00.000Z
  reply: hfadc68241852cd25894c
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
    text: |-
      > **CORRECTION.** Mr Oke is deaf. We regret the error.

      The funeral goes ahead, as the sandwiches have been ordered. Ferdinand is told afterwards, in writing, that people said some lovely things. Among the wreaths is his hat. Somebody has been through the label in blue pencil and taken out a comma.

      When you come out, there is a proof under the taxi's wiper. It is tomorrow's page two.
  - {type: ChapterNamed, title: 'Funeral "a great success", says deceased'}
  - {type: Attempted, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, question: Do you get off the island before it goes to press?, challenge: true}
  - {type: AttemptAllowed, entry: 14, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, hinder: [], aid: []}
- entry: 15
  seat: 2
  at: 2026-12-13T08:15:00.000Z
  final: true
  reply: hddb2a683dd79968b49cd
  events:
  - type: PassageWritten
    passage: 12
    seat: 2
    text: |-
      She has had a bag packed since the mountain. She does the airport road in nine minutes, with Ferdinand in the back remarking on how smoothly she takes the corners.
  - {type: AnswerTaken, entry: 15, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, question: Do you get off the island before it goes to press?, card: 16, place: 1, answer: "No, and", prompt: They were expecting you., paid: [], gained: 1}
  - {type: Moved, from: answer-16, to: character-2, count: 1}
  - {type: Drawn, draw: 7, sides: [11], faces: [5], proof: 5fa0236444eaeb59a7d928de1440d93f9e368f01bc76a76f01b0b9be56be4280, commitment: 9c7735d08c55d5beb6056a21a35451d7b2a8d5f3b984842d0af99403a0fc98e4}
  - {type: AnswerTurnedUp, entry: 15, card: 7, answer: "Yes, but"}
- entry: 16
  seat: 0
  at: 2026-12-14T08:15:00.000Z
  final: true
  reply: heed1e449f76e0a90b681
  events:
  - type: PassageWritten
    passage: 13
    seat: 0
    text: |-
      The airport has been cut for reasons of space. On the barrier hangs a second proof, timed nine minutes after the first.

      > **CORRECTION.** We have from time to time referred to a Ms Bibi Stavrou. There is no such person. We regret the error.

      It runs at five. Already the seat-belt light has gone off.
  - {type: ConsequenceTaken, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-16, name: Somewhat alleged}, wound: false, level: moderate}
  - {type: Compelled, id: compel-16.2, by: 0, character: {id: character-2, name: Bibi Stavrou}, trait: {id: character-2-secret, name: a Secret Trait, unnamed: true}}
  sealed: He8clJIsWCDVIJVcFYY7Zrkfz2XpydK9FsAgUHsTp1dU+PEhkGik0kdT4UUqGfOedE7pLHr4UU2q76nlYZi3EZJwrU8klbfB4Y7Ua1CIJx7R0I4QWRHH73Dq4Vgd2UB9FPElBhQQNEP/a71IN6x3Bjkox4UBlZlO+mgK4JDypt0q8eF/0KFczXZJ3ckDqTkFIJcTLLaPnp5Ml8VM8OBu5Qcnl0rGrOOFs/5inY1LcJmrC6T06Po726Txh7R5KQAsIQoF3JXC2qTdodTf+ENPF3U2h6fyZa8PvoyFSeVlxcA3tSLMZq95Uw8gG+buK04hG9EgrygZgGt8dJsDSA11aLU5LUEjSRMMsggnvv+VZLtFCZYloZUd2ciZldhFtAXtQo1HMTgCnhb1bfL0+a2jh0rSvVQwOtN8v8Md+NH2B0QmSjFiJCsQDU/+533rnvZCMQNZPXbq+fkJgdOPaup3BK1muLcCogjvLkHAiFOXimdoHojO3puitMhyywVZZ4tK1kPQKIZA84A5udlntJhURM5MjYR0AjR2YbPMONJbChV2ZqFP0VsxjY6CXsAKSOm5N3RdqjB0unsVwuoK3k3GOLfI62Zu1NwHmqYQtA5+Oy9dVzY33t3p78Waj6ZONTV4j8bYdiwBuqUbmrrG2qOw9ApkoadFRFwzl9kMvBRM487EtjzQDH02L5ApgO3tliYfmsltw/+mkg+4iaUV
- entry: 17
  seat: 2
  at: 2026-12-15T08:15:00.000Z
  reply: h7f5d12849ffe1ba26e4e
  events:
  - type: PassageWritten
    passage: 14
    seat: 2
    text: |-
      Bibi looks at the clock on the dashboard for some time. Then she turns the taxi round.

      *Where are we going?* Ferdinand writes on his pad, though he is perfectly able to speak.

      *Work*, writes Bibi.
  - {type: CompelAccepted, id: compel-16.2, character: {id: character-2, name: Bibi Stavrou}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 18
  seat: 0
  at: 2026-12-16T08:15:00.000Z
  reply: h3ea560ec56342f4841ac
  events:
  - {type: ChapterBegun, part: "Session 2: Stop Press", title: Stars foretell trouble for senior journalist}
  - {type: SceneBegun, id: scene-18, title: Stars foretell trouble for senior journalist}
  - type: PassageWritten
    passage: 15
    seat: 0
    text: |-
      The baboon does not look up; there is no such person, and the other one is staff.

      The Night Sub sits at the bottom of the building under a green lamp. He is long and red, and lit from inside, and gives the impression that you have just missed him. He has a pencil behind each ear and is sharpening a third.

      "It's nothing personal," he says. "The island is much too long. I am only trying to get it to fit."
- entry: 19
  seat: 2
  at: 2026-12-17T08:15:00.000Z
  final: true
  reply: hcb1c8bb7bef9e889b647
  events:
  - type: PassageWritten
    passage: 16
    seat: 2
    text: |-
      Bibi takes an envelope out of her coat and drops it in his tray, as she has every night for eleven years, though usually by way of the chute.

      "I'm Madame Zenith," she says. "I write the horoscopes. I just put down what people say in the cab. And that's tomorrow's, and it's gone up to the stone already, so I wouldn't bother reading it."

      It says: *VIRGO. A senior journalist will have a long and happy career, and will definately not be retiring tonight.*
  - {type: TraitRevealed, owner: {id: character-2, name: Bibi Stavrou}, trait: {id: character-2-secret, name: I write the horoscopes}, was: secret}
  - {type: Attempted, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, question: Does he correct it?, against: {id: npc-6, name: The Night Sub}}
  sealed: 6n5JrLqsC69tL4A1WO5nSZgfRiMlgAygNCUwI8+QXNngOoQBtsq8vBgG9ksT201zjCdBeCIsw3Bbwr6diausx35M8z0dfxIREkv8L/FnUODXFt3k0sbpYIszEVlztBbRgwiCJyL8h3sJfpW4g1QOOLxrJrhmYWjWoG3TkJtIsiBRTKxced896z+lGo96H5cnpTb4PRm44XODkhJ/AQ7YeUnLGATFOxzsl1KXRH72kIY4d0JGa73HBdMiCR7g5bE6vKix7Qt5+FkT7M4vmvJ1Oe5tVjq8vDXa9NuMAbmH4qRT5O+Dak0kXA8y6vg6jelWoeDp7sqagnNzxUTCKfph7FRpVmcdhyHHA/oIQPXuyEVetMXzYsEuKx+vvNry+2KCTfWeww3LvxZsxMgywllFN1Wa9lMvM7fCCYXuPz4iNQkuMHMbq1/fOE6rdJFiHr+KXG6syjA9CCf+BtTTHffAVBEQhqmKWOcRW5+02HqJIEH+zmeA0D0gVRVmTUFwE7XKRf+6KH82N6ncU4O4fiKVYF7j3FkOBC6NQ/bylEdf9K2pyeXeG6twU1JJk2uZzYsnxmn5A34hPgo9apSKC7jtK15jgUKkY5kb2m5r9vurGgwZg5BWj1P55JaP+dPhhp5EheFaKnFuOXv/d5HzWP4rUFTNeomBIiOgav0gRFOAk10Y0EM/7D4VNTTwXYJuKzDUUSM1DHFdL0dys6OD
- entry: 20
  seat: 0
  at: 2026-12-18T08:15:00.000Z
  final: true
  reply: h8ae987a25e9d9b0ad086
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      He holds out for nearly a minute. A pencil snaps behind his ear.
  - {type: TraitRevealed, owner: {id: npc-6, name: The Night Sub}, trait: {id: trait-6.3, name: Cannot let a mistake stand}, was: hidden}
  - {type: AttemptAllowed, entry: 20, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, hinder: [{id: trait-6.2, name: Has the last word}], aid: [{id: trait-6.3, name: Cannot let a mistake stand}]}
  - {type: AnswerTaken, entry: 20, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, question: Does he correct it?, against: {id: npc-6, name: The Night Sub}, card: 1, place: 2, answer: "Yes, and", prompt: You come away with more than you came for., paid: [{tokens: 2}], gained: 0}
  - {type: Moved, from: character-2, to: answer-13, count: 1}
  - {type: Moved, from: character-2, to: supply, count: 1}
  - {type: Drawn, draw: 8, sides: [10], faces: [6], proof: 847d5538d4444bb2f09b2c364f9d897cd7637096c18dfd6f6b19dd648aaa8605, commitment: fb35db5ff6a32fce8477e1a8fad7636ec7541185fcda148c106a296be140e86f}
  - {type: AnswerTurnedUp, entry: 20, card: 10, answer: "No, but"}
  sealed: QCv66Fw+7OpiNlr+LZO8ESnzq6YjEmKTY5IzB+TIHxP7d5jElzLBJii9RFcuMmK66Zw4V6XRoJjO9GhigMW/sG4on9w9mIPiODW8E6BUxhJuZW8gsYoHCcCYL1NpdjdMhoVI/DIzsqpyOQVfL1jXaYSCDfD7s7zlAS8KMN/x8sRnit51vGPVVTUNUOsgwzv3NqS7sSJtNcbrriEZpMJ9CKptlHltL01fNVHfnUcIB4aKFspy/2kv76HZcq0Rgv4NhCqBYvD1zbD/fXLJgilT2KTZnfZ5dkNEpLD8dHZXIc5swHeotyKFry45Qz+BxA2monwa/8mQ7h6tpOZPAE85luqh/LnlIuPZVITCmEj+qMRmjp3OXM3btbel6JDzhxyThwgZZROG+TihMkMSRSW3HCv0LBthaFt0TyOswvOIu7jLiiSkupjx+cX7Pj3KXBWhzvCawBQeLlxvtHdb+lAOUPvuk/5CnJ2WRki9B0xKiWhWeP86E9YrWse5TgmGakjvonvVETWha9t7P/7apwYTWqEgXKuhwebnRTvHijyX22nEg040Fw3aYqzB5WfkJIvsvISHEp1h6Uvs0odc+RGTW+DBhglDnjcGZmsMPGqve3GN67fztRUvX14Hvf2KOLgRX5Iz6K4W0iOG0UMkRiR3LmRv5OqJ6Zxov2+e9a9q6AmlDjY1/W2u5euhJ4BD5ZDhGnOh4MDzVLIrBrtU
- entry: 21
  seat: 0
  at: 2026-12-19T08:15:00.000Z
  reply: h68eb2af8d28f08249727
  events:
  - type: PassageWritten
    passage: 18
    seat: 0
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
  seat: 1
  at: 2026-12-20T08:15:00.000Z
  reply: h35457d4d2be74802b46f
  events:
  - type: PassageWritten
    passage: 19
    seat: 1
    text: |-
      Ferdinand has followed none of this, but he has found the tray of *r*s, and this time he has brought his shaving mirror.
  - {type: Attempted, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, question: Do I get the right letter in before the presses roll?, heal: {id: consequence-3.2, name: Misprinted}}
  sealed: UpHoY9bcPLtL//OgnL7USsz/oNats2kVsV0xo7shtFkWdoBI/+AwunGK6Yp1d+V08R0Vpyx0D08eaaNnfea7at1KStP40wuk3E17qQWBCtOf0J/pWyE2bBSvFa97zRje4ZbRsNUygImg5gwFnkXpYht/qX6Q3DuX6FU8yghAXgalNlVnxXQUyTC767+Nq3cmZiZuJ/axjh+6M4x+18vq+C6hokh488LB+lZVA/WzC/dKcOeA3zciWBlnIrh/p0loMkw/AiEbHv1Puf57MLgUmqCMqIxJekrxhwZfEJO1raODyev+7b0Sy1ay5qX1C/s0csB+Dryv2mSyTsG4TuDnCxNNU+qY88iVbAfoyp1QYXF7nBM8Qur6BswATpt8WlMiqUA9pvU/0Yw/MnK1ikGiMvA4C4xIDan0YmL4buCGzAt2w8ARuGIjyL0Q3uGGnbmwCq8xTOoj4/ALvOLc361Zjy4j2dWbzthXqYpREbkuQdiG0AnTkLWJOHJ39mzewhfSlwnW5HoZtd989gx2/QvHrIWj9CMEDyF/nalnEfYW4xaMpNVraTbgjTMKXz+aLNBHNfTR3J4fhVpm7ApsGhRCD8OhH+ThFNO2ia7rYXoibqzKgIco5Q4/aygb6dRftRa4bXk8TutV9FzyI1Dp7/by/wyDBmdEXHqbEJj5ieScScJLgAx/0/wwgKPlIWFarPJshb4WSjR2zYu1PHg3
- entry: 23
  seat: 0
  at: 2026-12-21T08:15:00.000Z
  final: true
  reply: hecefa05c43be1cd83277
  events:
  - {type: AttemptAllowed, entry: 23, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, hinder: [], aid: []}
  - {type: AnswerTaken, entry: 23, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, question: Do I get the right letter in before the presses roll?, card: 4, place: 2, answer: Yes, prompt: "It is close, but it is enough.", paid: [{trait: {id: character-1-worldview, name: There is a proper channel for everything}, tokens: 1}], why: I have filled in a requisition for it, gained: 0}
  - {type: Moved, from: character-1-worldview, to: answer-13, count: 1}
  - {type: ConsequenceEased, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, level: minor}
  - {type: Drawn, draw: 9, sides: [9], faces: [4], proof: 2c17479594deeef61c645e866f0b5383a3c77ea1918ce1e293aadc121622a0e5, commitment: 72d5dcdccd89e7e610431fdc3e05e24908f538a203010056f663e2e34bd43f38}
  - {type: AnswerTurnedUp, entry: 23, card: 5, answer: "Yes, but"}
  sealed: XXYG892Q2piq0e0NmPuke4Wtf/P3K9HdleqhSAVU9qDT3bRrInexiE0N1vmBiD7WqfKbcSJccKQlqRHBMDEXaQQQh1tQ2iS8UxI7tvmeMbw02pv1nzJSycrgcv6K66DRhbtAppELXZxPXzczuoLQJgnq8nO3gOkDJYrjJGau62GZsULEgysbkzbh8eZ190eNVy1lYWMZhwNOzhCLYYBMhRU8n5rTJuaVmbMAY9J+87eDxzgmOaTg/1YQebd8CNyMeXGdW3aJV/0prLw3pJ6oWQR+psT/zPiUpKo4hLzqvvGlxPbLj4yHUW47xfX1gDycCiC7rMjkXgHFWskTgr6V29iaz86sxWEMVZGi+eAfSeIsJAo6ct3jVpXew4qEWBRap9nDtnz7a1YfK055aysuKj2FVl86lPnPgUIBEl5vKYR7d3Vo4N1wamaR9rZMtUW4uPWyJlDj0eBFtnMCV4NS9kwSWUOme/mFWsZyxvBxiBmfi++OMcFL2l3rxkkBdug/6gCFNvuQt0uJLw6MZLE0Hz3TQg6+GkilrdaFwjjqv9XhRsXo95gUXAlXPhufOONNxvn12ba/kcn/XEuDQLVtYiReF9EffXkm5JQ/ZEwqyIeVyvy02zIhwGFFNFizg19W7JlSoqQ/Gc7GGTQOMzv5k2Pg9VJX3CP0SgCNNFMTv02Ly59GhWtdhfdhfOxHrlAHHOTSGYCJW5G+/Ukk
- entry: 24
  seat: 1
  at: 2026-12-22T08:15:00.000Z
  reply: h829b13655e1934b4d374
  events:
  - type: PassageWritten
    passage: 20
    seat: 1
    text: |-
      He gets his fingers out with a quarter of a second to spare, and hears it: the whole enormous din of the morning edition.

      On the way home a woman he has never seen before straightens his scarf. The undertaker sends a pie. It will wear off, he expects, and in the meantime he is charged double for everything, but he has read the line several times and does not feel that he can contradict it.
- entry: 25
  seat: 2
  at: 2026-12-22T08:15:00.000Z
  reply: h28ab7cbc174b5c625c3f
  events:
  - type: PassageWritten
    passage: 21
    seat: 2
    text: |-
      Bibi puts the pencil in the glove compartment with the teeth and the small gold idol. She is never going to use it. Nobody should have that sort of power.

      She drives Ferdinand home by the scenic route, between the two mountains.
- entry: 26
  seat: 0
  at: 2026-12-23T08:15:00.000Z
  reply: h66050c0ce423c2d414c9
  events:
  - type: PassageWritten
    passage: 22
    seat: 0
    text: |-
      > **CORRECTION.** Mr Oke is dear.
      >
      > **CORRECTION.** The events described on these pages did not take place, and you have not been reading about them.
      >
      > **CORRECTION.** Nor are there any such persons as Dev, Eve and Fay. This example game is fiction written for Nightpost, and so are its players. We regret the error.
  - {type: Finished, seat: 0}
