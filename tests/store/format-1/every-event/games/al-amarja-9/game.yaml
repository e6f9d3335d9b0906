format: 1
game: al-amarja-9
title: Test
rules: al-amarja
players:
- Ann
- Ben
- Cat
- Dev
settings:
  {}
key: DhoK50gItOB3aGFwbDUUCx1Uhou9lR9DmgvEGVfwYQN0SPZwrK9VMhMUEUCNNiJzTtgyEOj5gcqzSHKUniDGVfP4KxM9h5HNHb4fgteeR+TDsV3nKEg2kBWQ/H8RJoQo3wZeNWyYPlqrS5hr+4LGtLBz8DJozzH3agIZqPQ0djVEPi4g5jqXDe9sf6jJUg5rz5/n7g1piHiAQIxF1ykPePJnAoZINOOZKMnKf5VfFMIsQAvZGdPhc8Vp8J+d2ZrQFL1n9l5d60vh+Xnql66vreVvdneZ7Auo3L/+rATiul4Sww2g6lLaI6yZ1B9NPyGrlJkbXvex5/ApP6pkfamfrdxW+tP7E8Arbg6Dwc5bbo/rgtIeUt0/nbuJ4eb/KNDGxMqRF7LgU+6VrCutGN87fNVYGqua0O8ND00Ni0Jeoo6yB2I/JzOK8XFJZ+9MOAX71hlpbk7B8RqlDtwC022CkfFJ5fT68IbQVKWczj5SIgrAViHStkt6KyGAMIAdLgpvyyKFgQGZVaksW6VDYsh5ahsrLSTvMDO0hiE/kwtYh+vADCbFmFJx0aGzcS+cVTb2je1j8veifagrMaVrBn/IzswMcl8YOZuUl2CbhsNGsF3UOioAbw5TeR7wfy5ni9haydMYmBMZ2n7kByA3hv5gbgDOvCP6/0Y9SCTAAPmM/DdYGxJ0GHwgll76hpenf2lYxb8Cx5b2OSiUP56b
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: GameBegun, commitment: 5b80ba060e0f20834838cd526de865d3cb1361cd0f5cae5bacc8c6241866d352}
  - {type: DeckChosen, cards: [{answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed."}, {answer: "Yes, and", prompt: You come away with more than you came for.}, {answer: Yes, prompt: "It goes just as you planned, for once."}, {answer: Yes, prompt: Nobody so much as looks up.}, {answer: Yes, prompt: "It is close, but it is enough."}, {answer: "Yes, but", prompt: You now owe somebody a favour.}, {answer: "Yes, but", prompt: You leave something of yours behind.}, {answer: "Yes, but", prompt: It hurts.}, {answer: "Yes, but", prompt: It goes in a file with your name on it.}, {answer: "No, but", prompt: You notice something that you were not meant to.}, {answer: "No, but", prompt: A stranger takes your side.}, {answer: "No, but", prompt: Another way in comes open.}, {answer: "No, but", prompt: Somebody else gets the blame.}, {answer: No, prompt: You are a minute too late.}, {answer: No, prompt: Someone has thought of that already.}, {answer: No, prompt: It is not what it looked like.}, {answer: "No, and", prompt: They were expecting you.}, {answer: "No, and", prompt: Someone close to you pays for it.}]}
  - {type: Drawn, draw: 0, sides: [18], faces: [3], proof: 668b08a67c89da4f81c293d60ff522b14b15d17dbfc281aa12776e945132417e, commitment: 47b33b82d25e337490130ffe0bddbaf4b704a154a971b07df86968c5eb22d6c7}
  - {type: AnswerTurnedUp, entry: 0, card: 2, answer: Yes}
  - {type: Drawn, draw: 1, sides: [17], faces: [12], proof: 409bfbe0ac27feae95d48e8b4db84d32a5f4038e0fd94186d52cf326fe6cffea, commitment: a9587ddcc027a57651bf30064d0dfabbb43b7f445c42048ef99879211f1486da}
  - {type: AnswerTurnedUp, entry: 0, card: 12, answer: "No, but"}
  - {type: Drawn, draw: 2, sides: [16], faces: [2], proof: 1b10e66e6ee8fd71593e17be627cac6f37549a225b215492c586a693fc374b81, commitment: e8e04a2e5e6d7b73ff394c79ce776b800cb65a4d6ccfb508734ae599b030a421}
  - {type: AnswerTurnedUp, entry: 0, card: 1, answer: "Yes, and"}
  - {type: Drawn, draw: 3, sides: [15], faces: [7], proof: 7adf10e0b88d2821603002d027aaa8874bf89beb70c26851905d5d89a4f3b8e6, commitment: ff9ea6fb1c72907752fd7ad493e2f0ed7f4fa2cd44b78cf22bb3330a00c4677f}
  - {type: AnswerTurnedUp, entry: 0, card: 8, answer: "Yes, but"}
  - {type: Drawn, draw: 4, sides: [14], faces: [13], proof: 848a6a58433f83dcfea01de13e86259aa6030de841179acd5694a7e5014209b0, commitment: 30ce4417be1b35d20b08ea52fb34c1edab855cc187085284aaf8e4f1c485a808}
  - {type: AnswerTurnedUp, entry: 0, card: 16, answer: "No, and"}
  sealed: rZqw1HsWJXAgdP0/1X9pqBSbauTXNYqD3vm54nd2i4fnPpQrYMrlCXsL/wZgNtS1U/lfR34ValUzTLQJhk4nz9dp8vF0LEABbQZyC8pY4gD1q27cOJGVHphjDziGj6xaevS9Y76PDx81k2hFLNaldrRekiXlm5Aa1h9AV8M7g5TFprLrUYJV6vuuf8p+1R+kTna8V6rXqQYahYsBGLcV6k8tPVMAubpRasamRr47/mWIqktDTGAr9k43LUqMiQ87e5KAML9709YKJzhB7Ylqr9B9zioi/sYAjTmInhVsw6h26LJUvIWBqR8KKqrMTb/pXPuGsAi6J3oq2MEq0SqsBjFSVKxJ+Kbeh2YLeIGvVS3HaLjot0q8iL7eip018bppz+8V2APPsSwnyHgVjrndwiUO3kFuEV4zBXNrTH4Fb/LM3OfTSJpj8DndJZRQR7UMKK0kIm4mgebgJ09mi1meCD4QhDtZYWOst+69cOm4YfOn0+veNY7i0Q7daZCEnPA+LaamwG7d+3ZHQG3cWz9I/znB6aCtFJzC6XVZlvnNsKaN9tKAgSf/avjeDC2pi1leXSzXkDIQ/Bbicu91hRGlN2vmA0Jg0WY2vdej8W2B5b/UobIVkvrg8KpWd+l5kBoImBSmrj6nysfoqkHZfZeeakfNEHhhqI7oOPkiM8lQXINQk9XiEs1CLANM41ax6oag3g8XmjzO19xr8x9l
- entry: 1
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 3}
  - {type: CharacterMade, seat: 3, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, traits: [{id: character-1-central, kind: central, name: kelpellgor morcoros ulsorfen}, {id: character-1-trouble, kind: trouble, name: norveryar talnorral soroshal}, {id: character-1-worldview, kind: worldview, name: wynlorhal gorquenhal cortalash}, {id: character-1-open, kind: open, name: norkeldun elvercor ithgorlor}, {id: character-1-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  sealed: eYf4jz1bicosfesSD9TNZovKV5j1AEcyHrzNYS/d1jv7A8+X6/fi8rEwv6J7emfpe6xq6s2Qml8fY6vkTtP2rgMM+JXrQbE6Hh5IhE5WaiQyXugkplV5TH9ihqmn4qAzzA2WO0NE/Gvuo52t07SvPW0rU/XN5UDED+hYQP+mGaBrwZK53VKnHUPPTNST8rk3vJRsbPP+ejrMYgDd20lVx4N4jhojiu4Mz4qOyxp34qqtaR3K7cIFtce00OJ38ufJts4XFFtqVntZJh18AMmUt3RBG5zOq3RDeeHgY5YuMKc1Nh81Fr53KlfOHyurkM7SuQdmlJQWHOmewqq6K9AIV7EUw51fvsx4oMiS6R3p9l5WtCGtIFHjiVuPb8drUFkQ1IFL06ENfe8xPMGXPG/dbjk8EiNsZjj4yeZonezh0NBlGg8d3sq0srzMgfktBMJJRt2bGttDRHlptA62aCJdtfqLSAXoNf+UqNSLUic4gzSut5n5IQgzDK4Qfl6jA2khPhSfNRZXlylglLcXFob4+mUI71XzfGFB4Q7MZjRusEVsuXFVfNii7Eqq4KD57TwQmpcnCYCnq4Gbcwz9o0R9HAhwC9DIbte+oPBa97ploALXQBwsYikhlx7GsuG5Z+INDNAfIMQMxpE+2eZcqrURLdpK5SuJ3ob4tQPKT1huecWeejANxA6/d5AfyWNt5IxFT+LQpRi8B+1S4Z/d
- entry: 2
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 1}
  - {type: CharacterMade, seat: 1, character: {id: character-2, name: dunjorash ulithlor quenithel}, traits: [{id: character-2-central, kind: central, name: dungorfen yartalquen verhaldun}, {id: character-2-trouble, kind: trouble, name: ralmortal morveros yarelcor}, {id: character-2-worldview, kind: worldview, name: belosdun corelbel ithdunbel}, {id: character-2-open, kind: open, name: sordunquen dunmorash yarulkel}, {id: character-2-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - {type: Moved, from: supply, to: character-2-open, count: 1}
  - {type: Moved, from: supply, to: character-2-secret, count: 1}
  sealed: NxfeYB1B5nSp7XetB9q//qewkiBTyDQ7CGeczZIs2kBYRvXgpmM/fEq6kWXb4dXziCB1wmYitl3Zqo6E7lLpd+QnXgm2IRDgVw0DR1EExWbldncQZbmSX9+Ig2bmWai6x2fysVHb0VaFs7lBXVL/d9cPf/nMr08GcjExsnKM5+aJ8J1ej2UpIEo8/TsUYvn4xoxqvspPGUsvLrVS7R15TKU3yry4KRWqu3gLT6eazktUkpheeA2uyVjzBtIUJ69z7NUYRrTanzF53WL51wTPQqNH41EMOibzlWYgWM/sIsOwy64n22wTOOFwRWoZ9a+nADCkbSMEcqLQ9qbVResV29TquUoImFT7JN6l/j+y1+ayGAmGcZ34DQlYe/N7mrOtoOSzHL0UFluCQQI/D53z4LdIfbN15rAUt04a+v4kupw9zrbX8bklIpj2Zvzhdx87dLbvvfLbVls2N8H+QCqbEPhPRQ79M0OMaLYxjPr3PfCj3g64H+3WV4dL7EwxD1SzAMUq0E9qpRBNJHgEcMnxoU05BxhkkVvq4cKGxsUdEXcpP6EmVt7LWPn/vzIb/oQLsgWeC5+7NEj9WiJ/u0WflPgatesalEA2vi9+UwPzmaAQxh8QhQcNsj7r+ZafubXIjNP7rny9VYukFy38DEN+vnkySEzzSTO36hLoN3N3DY5LiW+yBAuomz27eWw/KnzWfFSG8aZkxghqTDeL
- entry: 3
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: CharacterMade, seat: 2, character: {id: character-3, name: dunultal veruljor elquenash}, traits: [{id: character-3-central, kind: central, name: wynashkel lorullor fenashpell}, {id: character-3-trouble, kind: trouble, name: ulashpell yarwynith wynashfen}, {id: character-3-worldview, kind: worldview, name: quenwynith dunjorith sorfenmor}, {id: character-3-open, kind: open, name: wynlorash morullor kelcorver}, {id: character-3-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-3-central, count: 1}
  - {type: Moved, from: supply, to: character-3-trouble, count: 1}
  - {type: Moved, from: supply, to: character-3-worldview, count: 1}
  - {type: Moved, from: supply, to: character-3-open, count: 1}
  - {type: Moved, from: supply, to: character-3-secret, count: 1}
  sealed: 1eTar3tbR+sdJNg9rlqyInYWWSvoOiaXBJ1BfJg9Z38bhoVfJXnNoLIhkxn5z9mpXo5v9oigo0Afkao1y4/tvQuGuXN8hPiFtizEwAsNbbz2VgKfJlb1ID9mHkzsujkbicN5EmRbIokYZ+PaF6Lo6VZWSjbtS8qlJ9N3tDnGsHl6ss72MjOKNuDYpPtR+1OwcVUs0ANldl9hJH03OBA4nDs+BAo7JO9r0wyUwSgs6cFxHUidCUTzHfoSDedPCQCGGGbUbYAf461gEvGGR6+KqESY+3fRlhHB16yloHnx+NcDazvIrzL19jw1/IOEnDw/cKTV0qne8k39RtMzaWRacCAISRmIwLZFGKpwC/la/jygekr/fYig9towdyy13i1VjiwTvganBDyBXDM761KLpaRF51wuwq1/xDIOTZJZNEnrfa5hxgufurSBBwV8nBtQMXU0ErwE6PzwnMGCL1I48oTjSfSrQ+p1EH4ecY0utpZLEWHvloSP/xnt+Y8ZOqTGRbRapldzrmeeQNk/jH6Wou7pw4+/bt9nPRoW6ajUmclMqwxyInP2aiWS0kfKccE2KgxpVu/csf3VUUbRu5Fg5Cgmy93HpOFerMCdKQ0mkOx6bL3CQw0qhRKLG10zfSflgdoY7R48fuDmrz5fc0UGxOY7Hn39AA+Ct3YbAlXwCGOVv/uf85LKS52tBRDAyaT9sh3P6LyqKnKa2LW5
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: SessionBegun, number: 1, title: null}
  - {type: ChapterBegun, part: Session 1, title: sorquenhal yarbelos wynpellgor}
  - {type: SceneBegun, id: scene-4, title: sorquenhal yarbelos wynpellgor}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      ulsorhal hallorwyn lorashsor
- entry: 5
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      talmorkel quendunbel versorpell
- entry: 6
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 3
    seat: 0
    text: |-
      kelithral wynsorhal sordunash
- entry: 7
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 4
    seat: 2
    text: |-
      vergorpell beldunquen lorashdun
- entry: 8
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-8, by: 1, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, trait: {id: character-1-trouble, name: norveryar talnorral soroshal}, how: ralnorhal ullorbel quendunwyn}
- entry: 9
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-9, character: {id: character-3, name: dunultal veruljor elquenash}, question: norultal ralfenbel gorulel}
  sealed: yngZi9Zbe/AMj5IzWLqUL3V2oggKwcwl/AgZJKxib69mIBh/1F/eh393cZ45LoYZZ4w8IZ18tezBF0QDw2hNVlfiwASkWbqRgxlddMppEqV1HVZhnqPp+KEAUIxlP1P4rh9sCt1ygEy7aLsVZzMHRJ2U/zsRHbygOAjEu9I8Na+GaWw/ge1n6b8WsC75TrV9PMXE2MgdF7fOL9/qbJgzM0wlQTheZN9HNCTCe0MVraRoJnBIsPRk9XYYnZUTwDZC0VUFpIzj2mB5FaLkGk2pbbrlqSfNunAVZ3UGgPT6bIs8vX550BHGTmoF3iKWvlcwuDbYrLa7UPjLT9gxqtDRaRGnvQyh5AdA1R9D51CnQnh89WzZbs3TJpt10SiiVusCEJNEA5p9/o8vJXW9EMkLnZwyBQR1Kf8sTkqiFGLJNeKg/P7aIcxO08rZF88ptXBYMpyhx/b0zGje8LzDDTpfcpKXjIyXN/PLUUyZwQRMs0QuV/UMizOcNq8FSdz3xQmHSPMBIrCEcmSLgrmx76y6vaoEltsNbAWnLiDA/rPjNqM3fihXzuK8mW0VNORiTaaQjltuGr3nCcnLBZ2XwIxWbPQwCXftjVAQyrCPHoyvuzKGLetifyxcGtxz+TxPeG+f8vB+vUrteBHtnyI6bpb73sYYhyxL6vGMH65PreUstwQNMggBXCMTEkZO2ggHgdwKed2Fkxreln9yETeD
- entry: 10
  sealed: X6xSDN4OXyUKNt1Wm+etMyRD0r3jQArybWI83sJHqH1hELk8iVtPH8M7W9OI+8D786m1uCDnUUC5sj9I+obGApaMfYJZA4LVIvJVvyB+ZjaMvyue0bO78z26TCbDAbXOP5A/KAIRvLvQt5rPupa7O7PZjFkTe6CklwvssHAksZhIdKaTvSk/hGiBttDAuU8R+2mq93SpKGSL5Gc+MM67X6ghe8EX+9oV3436YaNG93iOnahnuL2uMoWeMtnuYHoEt5b6PVM+ZqGHRSINdZOnxzSAGQ3NoBSOXmoR9rpp9BGAoI//8n/IPvDIrnd2xp9KFQCQxMx35+GfONahGSMXdKZTEu5GaeWGlXuTm7eJHJHVW/BZhzuac/eST8o4LEUN7VQGv19UJr0N2BwTckBghJv2FO5XOnt/vNFl4qrg2Urx56iVdJz6rp/evOwL1qBuFcLMchREiwpCpSpnb39cPCcac5/HnVXYrbH/XZq5Wb149qpdcF/TMKaR5NhVvQnzXx2yJzxEnaYKXCLbj30PNaEljmaTM+9u+5FC39V9Fz/L/aX48Mepa2gKG/cxhJ80nCldvtdGiYKe7lllDfpcDUXCS8B2RtTwCnqHm9b5uDIQzjydFc1RxXiUXRqikfb4vkU0Bo5+cKZk9kIm5ODgr/9XM87chEPHu8ncoFC2amloCOdjB6UODLwl0sTG7INMX7VdRN3NJsAFWk1v
- entry: 11
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-8, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, paid: [{trait: {id: character-1-central, name: kelpellgor morcoros ulsorfen}, tokens: 1}], why: haltalith ululfen norfenkel}
  - {type: Moved, from: character-1-central, to: supply, count: 1}
- entry: 12
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AttemptAllowed, entry: 12, id: attempt-9, character: {id: character-3, name: dunultal veruljor elquenash}, hinder: [], aid: []}
  - {type: AnswerTaken, entry: 12, id: attempt-9, character: {id: character-3, name: dunultal veruljor elquenash}, question: norultal ralfenbel gorulel, card: 2, place: 1, answer: Yes, prompt: "It goes just as you planned, for once.", paid: [], gained: 0}
  - {type: Drawn, draw: 5, sides: [13], faces: [11], proof: 3124c1205279bfd44d47f944fac4132a2e4c9d83da1a2253c44664ce847d3518, commitment: bc219958ed8de57e97c3b1aca2979ed1e35f50b6c1d462e687c70b88709875b3}
  - {type: AnswerTurnedUp, entry: 12, card: 14, answer: No}
  sealed: 2TxTxtzKjxa6bQPtB/te3rmgSue2oH6KBvkOgrxjTXz5tZfZmO8es0rnEt/FD/G4gGFvRoREaUPlZKvYltV8oksKsUk2vcCALgFre+MPX46Gd52f8engSsUywCAU81R6TBUAyYe8nE0Rjf6vUd7nTipKZKxi+WqZOFtW/8wiYNf6mow+FTMChy57ZyfNdFKfbxM29+4s5KuWmz2W3GtP9wfFy+SXGuaaCexP9A2xDK8Z+yhyZQUWgzMk6KQsKvzyXETI1osXS/jmlNTSDd991Rrbulijd2eP+34zNHCRlTkVJM7WDCH448e51fiMmM9iDwkZSBc9lGyE/OmsLe7lmEB1Jqbq9gWEZKeNaW5BzfL7G4iB8d/ObtCXb1k9bLtNSUD4ZD2TcHbmvOwjq2ZuFPBpSRJRHo4eHrVVIPW26D8tkmEJdIHPSeIHLr0K5vSVI52DPdHqNxqTfETeJR8nCcKgR/wdSXZNa6F0tYTpJkHMGOaLG00Q/cTvKxCJd2jM5qk6FjHvmCJqJFMVVm6OQErTrgMd5XLbaKt2VbWwP3RHlZr3PVBoEicTQ1eeKJKWdsnNp70vTAOEOAiCMUIRnml+6Y9TrobGD8KqsGmvfLYuZF8it63AN8AJAgOe8M1IgjHw6xJnQn/mANizhcbaF7mxHowAALhxDOwfoF2nyEuWjaVhsXKruHjazlkZSyLxZcvNdA6j7tV9lmcI
- entry: 13
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 5
    seat: 0
    text: |-
      halmorjor quendunkel yarelver
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      gorpelllor dunverel ithralral
  - {type: FigureSet, figure: {id: npc-14, name: ulquenlor jormorel talverkel}, kind: npc, traits: [{id: trait-14.2, kind: gm, name: talosos dunnorbel talcorcor}, {id: trait-14.3, kind: gm, name: null}]}
  - {type: Moved, from: supply, to: trait-14.2, count: 1}
  - {type: Moved, from: supply, to: trait-14.3, count: 1}
  sealed: 6yV7QfaGRMaWPSq45eJ99BPDzuwrdQhjCzZ7e97VOwiWgOdF5jDNj1a9pAIHRoJDayDkBc1ku0Dg+/2Ix83fd7K1ZEMKTLi+/XRDWH/kdfl7Uqxo1/ZHYiq3M3IqXTDWbZQpl99uCxD6YujxENSdv+vUW5pGMrdebgPfUlDxMFUhvx4VBhoQJOh0nvcBwJ9bq1XG6EC9NVkAVoScK3K6x2FblCeIHBcTufPpouPBad97WN/X4ZhjoyuTrN/4TBnm7ZBVXbvf7Ud4Sdb7G13veToWw2R0PP96cq3ljYDaUk5HlACFvnX5JTcMxqZkWwHgr+URM/vUTlOREMz8nYGO1rLwGF6E09p47uSYHyWkPqEwVBWQKt2uQXgIr09Bhno221ygs212vGWI7emZ5KE7HM3M5tHKFqpZHUJNarlQeb789e4Qbiheh8wuaJSUfBzzuvLhJv5aJIXizgpVQr+VIcC/AkxdGTfT/nBt4zq/nvurmOI7Fo/lIcHw1YhH4YJMxUEO0wskAdiGW0ppacnp0EVqDMlJ+JMNL7CUwwky9Y3Yy7q/Z7Qxo/RYej+UGZHmqhtFHwQzkEvY/72irzUHxFmbFFCjlIz+4LOpXlV/dsM842peUCAEtF+1/ZAbUX8zdBkWCGZKyll38D7tKQMzKR0HiTsmDbkgDW62xz1fJLsdw7fW86T+D1weiF5ygi89fLFErPGK0zAXKJU9
- entry: 15
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 15, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, method: yargorsor fenelquen pellelnor, trait: {id: character-1-central, name: kelpellgor morcoros ulsorfen}}
- entry: 16
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}}
  - type: PassageWritten
    passage: 7
    seat: 0
    text: |-
      ithyarpell jorbelcor jorelkel
- entry: 17
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 8
    seat: 3
    text: |-
      elcoryar kelulos elcorkel
- entry: 18
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 0
    text: |-
      ulsorkel wyncorcor wynpellcor
  - {type: Attempted, id: attempt-18, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, question: lorithith norkelith ithkelnor, challenge: true}
  - {type: AttemptAllowed, entry: 18, id: attempt-18, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, hinder: [], aid: []}
- entry: 19
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: scene-4}
- entry: 20
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 10
    seat: 3
    text: |-
      elquencor wynelfen ulnorsor
  - {type: TraitRevealed, owner: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, trait: {id: character-1-secret, name: norwynash lorhallor norpellgor}, was: secret}
- entry: 21
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Defaulted, seat: 3, what: they take the free answer}
  - {type: AnswerTaken, entry: 21, id: attempt-18, character: {id: character-1, name: ithsorhal ithkelmor wynpellkel}, question: lorithith norkelith ithkelnor, card: 12, place: 1, answer: "No, but", prompt: Somebody else gets the blame., paid: [], gained: 0}
  - {type: Drawn, draw: 6, sides: [12], faces: [6], proof: 2ad11d983659241b6f2964a55a3b6d959690ac2e0652d8c41b0cfc2029a250c9, commitment: ecd9dbb8d6da66a93c65a99e99c56865bcbdc18e1f12130c7ff824bd1c1500f8}
  - {type: AnswerTurnedUp, entry: 21, card: 7, answer: "Yes, but"}
