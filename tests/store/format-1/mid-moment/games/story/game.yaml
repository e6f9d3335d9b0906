format: 1
game: story
title: Story
rules: annalise
players:
- Ann
- Ben
- Cat
settings:
  {}
key: zGgYD2omBG5Ns8jEVnEtSL1JnSYxrXKpIZkK04pxrs4LjpBr6e6YAb+M9U0xxQQO1NRF9DRAs0rw24DoA1m+QAWYNhCdeoM1X2kEIZX5E1Xba46WhXksrQWBoY8m8F52dCgeESJEGSAGXAzj4WbwFDbLwyDgYB27RgwiGrOPxA+zQbRJZBzCywoiqaEBbznwXWgxRgmkCds5ZFpZDDgAvFcdKEahWuBZFj8IFtI0QeZ/HHxUUmP0+J2qR2qjZm6cEwcbGsvDy1PQBC6WZ1Vvl6mpyIEQgR/G36SHiXHOZVfUXnKPoaQwrv63AgNE4kKUOhDPCJ+QAibhhjOoDi2AJ0mNLqhH61s1s9UOSgqgMlANZf7PgoJ1uPbHCEzmrGJCZiQ4ps8Bb3bh+zTaGQn7cWJaDZc/SlEVHmoQ12sZEgBlOPjr7JJg+0vcSiFOU8VtHHBAkH0/efFsLAJau19kAgBehdkiP2rDERTcOiR+cUmWZG/tMwxvA1oEgHbwMlN+2I92pdHBTFvNcwh7XbXC5RJxeSkdlh2nsq8RgzGU/sVeApOW3b4AEcm9ohrMnjRQ6y3SkCVG3w+Xw1+rhtZfQJBBaXERSKIqWmMnbUkojNZVvNkU4uILrqcWAv1NGEh0dtd9DW6SRp/PMY7y6nBBOT83+TihLP7kmhjX3p+v9EAxGEPYdCqWOu1zZjaFkgoluJWpPk2+t31cZopx
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: 492627bb304e2ad9c29ca38d866415b7b3d67625e9c4888f6e41aa7c20d0d9d9}
  sealed: ZWf/F0D+KCP1ntb4ssKNPTQ6ndvRYJKosJn32NDO+LrcmOyS6YELtLKL1RvN3Y9Lwre6xkMwooKSLnt0N3e+RSIv34gFmxBl5CPEnGmzk1UtQHL24bWyhdNMMAHuVIlS4qBhomw4VHiD3fyORR5Y7DhBMkemktiOsK4wURZYBFWuXeqG3O9RQ98ClgSOIUuO61KwDpkOPDmHbogl9DrvxC0my8s0go1FfcAknIuh68w3kAxNyXDAav8jiysxrCIPQyD6/9HfCIaHWpxjdgbRDZkguKovPC80AO+GNyenpfLfV08CCWz3rr8EuRVE7yK50W8078F7palR46U6kK21PIeKgR8amLwuGHEnQXEptCypDLbX8MpzwLOgRr9XY6Sl4QxkiLdJX5AhplWTwP4yk8XGynYj6xOiy/kTWjoEDn5VGDhDkPzVwZt0c6MJwgY3meJacaGgmv4/s+g0vgPVu8R7gUPtmwHt0clpyFVrfQqZEi3ewqo2GzZ7szfou9UNqdy85bPF9ASUsDygOl5khH7r8YrOPQ+1/0Cwj4mwIr/SQy7kROwk+FFQFp3aN/r5tHLlUVJmDcAjzB89Jg+74Ff1XvekzBLpgmGMR0pLDkwwvZIok8HyUoTCaQ6ctgyYCANa66Rk+KlvAFjWh4CMavXlCrwvhfl3+W7rb2V8Sqnky5gxTpYFtvIFc4fgxxWlXqsWuGl5a4rMDxgy
- entry: 1
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  reply: hacff277bf0f05ce91ba8
  events:
  - {type: Joined, seat: 0}
  - {type: ChapterBegun, part: Discovering Characters, title: Ilse Varga}
  - {type: Introduced, seat: 0, character: {id: character-1, name: Ilse Varga}, vulnerability: Nobody waits up for me, relationship: We lodge together}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      Ilse Varga trims Ann's lamp and listens to the tide.
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  sealed: NoT003xvKq+7xOYaHmDBFDtmdRAHcHYcyI6rrgTCqMdKNY8Fe/CqZzb0z5d9yrSynoNRnRCFlsI7rkPvoRBkLS0QSn4tqjWs+z7aay7+YtYfcQKLbtWy4eJmFXOlOxvTNsNXhtYYsdcd/2aZQktyc5P6Mn8601LtUbhEjkYV8NTt1sqq4ytiv0ca4o9rAC9os6DE4SPkH3eaMR/VMui0n+2uZZNZQvWgXg6Uz2Cf+Hw35OHmDEM9ggtX5qTYOqDmh70P+xXHavcw7xGsX6Xa1xw9d7rR1A/Gb0qEm2d9lIHx7zmf9EdZdr1ijvI7DHGxR2ROJZWxcB0OYxpU1/5l9KZmeh4MDVF1kdE4fp1qPheoO+lc4AAo1KbWCWVWB6bHnHxjcq4602EVrtlQf6LjU+7e2ypyT5e89oewt/JUdHiodIc5v2vgctZ3zVmGxVPKLIGU4pi3K9Q16hYzMcgS+oqDmAYBY6U1JxeZVeRCTqzWgO1FOUXhs7pHQTlwiCOFVBZgyhAvpuVpTKcwNYl//kB4zGX6slcinndThBoNXcAQz31hyTaxMPr+RJLPGkQJN0QvENFXdks8EHMxYSH3gL05bO0ReifrW9fycZLpDykUcWUd6dl+4mivda4Q1HC7ew/eDAMfp35w+KuOZQ+8o7DcT8VuNO591jgJToa6joA8wRh277mY2i1XPBGwA3s0qm+EHc0luNMrTHF7
- entry: 2
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  reply: hd40a54515278ee9a8cf6
  events:
  - {type: Joined, seat: 1}
  - {type: ChapterBegun, part: Discovering Characters, title: Osric Thale}
  - {type: Introduced, seat: 1, character: {id: character-2, name: Osric Thale}, vulnerability: Nobody waits up for me, relationship: We lodge together}
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      Osric Thale trims Ben's lamp and listens to the tide.
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: RWiYJ/2Ld8N78EmMgPsxlm84qH89zLuKwnOgZqhNEkuwILR7VWALWk7t4goYwe2p+AdN4qOZnOwjbA6J1Ut2xQ9rQIbo3YNy9ZOlCsEgV1jOqArsowyrtBh4AYbB/t34AEtJUyHKvHiQ9DnVHB3go7DdHpO6eB0iJN2phlaZcLLFbZAkFhC1iP6fQ8YIHI8VBxXUjDkH4Ji5Ry2pbg696+wUOYn3vCTBygX8zaj8t5Eue9I+3qfegG/vAWFy+g69bNVm0Y+cYrFek1VlQIyEkEb4jHbOOuGwJAXMYzILMRQUUnXwEt0fUiF5RcPuBbT935r19j/OTLyHpukJns5odAW69o7jf9luHgBE7H6aT0W5w1xOWJPip64yPdNorwKiwb7sJu7hXy8mT/11vWdGzddMpK3duMAQHgulsH/3F+US3/ZuHUd/TkJdDMoXnyE0ee+wVarbAH20gY+qqDQu/2gGccpi/WLS6TXFstTd9pQnqkdTl4CvtkCV3MY4Yn99uRYCl04rRw5F+1hr6w080QVv6WDrdWvDRWUl4vhO4n4x/2GnGA1FZFrKwJv0GVdh6ZGUMKWsgmfgU4XLtlKFMayQuQw1OV0oST6kdcnygE0O9QpPPKgE6hzmZ9e3L7BN0jyTfrXwtriBGo6MAnEyqtbtgt5BBXzurDHttOiv8SqiovZnuD6r7Y/ZM2XzLxC0t+LUCtATQ2jLBvY4
- entry: 3
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  reply: hcf1d68c63c78fc972cfd
  events:
  - {type: Joined, seat: 2}
  - {type: ChapterBegun, part: Discovering Characters, title: Nuala Brandt}
  - {type: Introduced, seat: 2, character: {id: character-3, name: Nuala Brandt}, vulnerability: Nobody waits up for me, relationship: We lodge together}
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      Nuala Brandt trims Cat's lamp and listens to the tide.
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-1, name: Ilse Varga}, {id: character-2, name: Osric Thale}, {id: character-3, name: Nuala Brandt}]}
  sealed: 9lIsZZ2jO3yeCLhBQcQAAiw6AXfHNOLR7RK5t7ttPx9bVTLsLVq2aoYKwtAKHIKNODftWCkmIpiu9BPnOrJlRH4J0GeW5WENQdrKNIgWaUv2oaa/mvJohl3vZKUljm7M6Ijx70wBcq9O1VGYODxoDoxZYQura0zB6SWLnJtt+H8/OcXBlsl5NufDkjxpGY6/JbM9Uv0qcYNg3kMKQY/ByxFpHTnZzW49h2lX5007reeDR8IfzaF4RA6Qc4btCf7CmTj5tmKOapG4XDSnNKqvkA0RwliF/JyE8XNgqo+0s6yPoRjgVmlMlLEw8Z7iJddO3AICaloBrnzRySOkTSexz2jDFpt8LZF7DZ07fUMym6rsLiH9hWpzfJtQJBeF+qn/lLmLMVd+8ab/aNlFnJkbVLOi8YKTMBtTtAZ8vvoLYGbe1PZTG1h69AAXJa7eZeYmV1XEFRyaKrLSFZKOk3PRXEmk1xg2O8e4YlnZO4ZGAYyR6lJan+b+lqfwNb3yikY62hC72I2TN+lmswUdBJo2WxlvCFtD+E53x0DRDk7KlzBhDleJwCKw02CM8odI6rH5YBB0A/OEn5upOt5r99FQaJ3/JIn67fzxNismYTexd91m8MXt1SKJ7DePkC1xlck/lATEbXwdZz3kOzrVnjjRWttk6BMEi7ALQ++is3fSleA0BdFKKvFFCvDpB+xa/uEWoxiSRW14GA7Di+a0
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  reply: hd23e7756fa11973e3331
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-4, name: Ben's lamp}, coins: 2, passage: 2, narrator: 1}
  - {type: Moved, from: supply, to: claim-4, count: 2}
  - {type: CoinsDivided, character: {id: character-1, name: Ilse Varga}, vulnerability: 9, secret: 4, reserves: 3}
  - {type: Moved, from: supply, to: character-1.vulnerability, count: 9}
  - {type: Moved, from: supply, to: character-1.secret, count: 4}
  - {type: Moved, from: supply, to: character-1.reserves, count: 3}
- entry: 5
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  reply: hbd49047d5dc2d7fbd5c1
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-5, name: Cat's lamp}, coins: 2, passage: 3, narrator: 2}
  - {type: Moved, from: supply, to: claim-5, count: 2}
  - {type: CoinsDivided, character: {id: character-2, name: Osric Thale}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-2.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-2.secret, count: 6}
  - {type: Moved, from: supply, to: character-2.reserves, count: 3}
- entry: 6
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  reply: hc82f2a9b2927b5ec982c
  events:
  - {type: ClaimMade, seat: 2, claim: {id: claim-6, name: Ann's lamp}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-6, count: 2}
  - {type: CoinsDivided, character: {id: character-3, name: Nuala Brandt}, vulnerability: 6, secret: 7, reserves: 3}
  - {type: Moved, from: supply, to: character-3.vulnerability, count: 6}
  - {type: Moved, from: supply, to: character-3.secret, count: 7}
  - {type: Moved, from: supply, to: character-3.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 7
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  reply: h79d693821f270657eb0b
  events:
  - {type: SceneNamed, title: High Tide}
  - {type: ChapterBegun, part: Laying the Foundations, title: High Tide}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 4
    seat: 1
    text: |-
      The causeway is under water.
- entry: 8
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  reply: h7245c6f139b130e62d0a
  events:
  - type: PassageWritten
    passage: 5
    seat: 0
    text: |-
      Ilse wades in.
  - {type: MomentOpened, id: 8, seat: 0, active: 0, character: {id: character-1, name: Ilse Varga}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: I reach the far shore, value: null}}
  - {type: TraitMade, character: {id: character-1, name: Ilse Varga}, trait: {id: trait-8, name: Sure of foot}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-8, count: 5}
  - {type: Moved, from: character-1.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-1, name: Ilse Varga}, means: {pile: trait-8, name: Sure of foot, core: vulnerability, coins: 5}, made: true}
  sealed: WaZS4n9lN9d8omjPE5qc7jy778PREe9eUpDQnJix7Sq4QHdjtHJPuCQMgxxTsGkKB7petqVTLsBUYtLgixBK8FPDCjAbQbiqP2xardXz6syrCPLaARRlaFhQ0reivB5TGzqfRkCCDklMiaVc2TtFHLSM84m3bYJDPEdx6TXGib+eqPgXVxMIxTWeu9g4Cx0NmTGshWhGnjtMNwMQfiwnoC3Lzq4UOOI3pSUS2z1qYlQxXjng1RKKQnVMq5oXQpToBQ6Hz/701iccSX2q8uhK4Vus2lxoquSTwSb25r5zK4xq+a9XEzpNlk4vTgLS/TgQxSJYXeSa0lAHKCKcDjU/jaokpnXAtJ0Atp6DZ0/AH2UZ+81dMwiY2SGZZ/DK/YWJW9LgjZeT0Ecd6xyU1WmSCXqe3TtlhaubKuqdHJPCiXY1b0t72cJXiaVw8end8B5TmgKBM0vnF7bK3tXQ4Yr74Tqo0F+xiZAJTbIbDMzExOxTNcKVRrOa9UaMLgRtO1eZAmT/6sh+V58W8AHJ1IJkiDZ2NTsy3D/+RySBAFu5fJ40no0kpFKGOQNHtde/yat9MsIbi6jruabNv4m8maTHC05/XuQ33EA30J+8joLf0ihSorkzU5/vZsrNEnpJhsAgDEUerrB8qFH1RpGwIwHMZjCwQ2o4fkarpocpApdZoZ8utLPOk5Y74eISxn6DX+G49d47ZbP6u57J9e5v
- entry: 9
  reply: hf8a243f71848ae4698de
  sealed: nbctn9DsX/6Mi+HXzJOLOvtvUwwtBBDP1I/z92KyMKrTGspt8Y+RIge4CO9j6RAcPTUHzi3Lgu44chUojP9aj1lBYZCyz9jbc93h4Gt03tOYT6mZszuAnDCazPhTgykPPWIaTIYIsbPukyx7DpBPHqF3eyf/Bd2FbiNtGkfKifKxH0SWMq9CW0o1xdmDLBG23TOuouwWti+rp2sNMglN5wz/xJuCb+ilsU1wKcq13UjQZ91a6n3SyS3YHVdC8SzTOGP0GHflJG2QCXawrYT1Qa2ehnnFzMAsMaSWUUCGwQJA0+9xIQRkaiF4+DqWUiYo/4F2ZueLrjR4M/xrO4rbalS8zKpOBlVFzTAhdY9Pimz4l7G3fhtqKU0wsfqBZUYP19lan9hy6Y9yws2BU95QvcT4N/iQin9ct1F6uH539/HDLFo9yVm5k5+Z4PDp6PcHy03WkfFNUatYBY3h2Wk3zXM3JWEjb4pwWGbudaeTDazwQwQLd4fyLF4HT1h9i/AcVRAbI3bwaW0pFGj8WVa5ipTtN9mjbHc5NvGsiea0N5RDsw4+tHz/fBLGrhX4CCECBf4ByFyPMXePNqpXTIbJ1EmXTL4O1Mg5UWBeKLN8xg/twx5Aq7zBgbQFv83+yWAFo5XnWS/ofDoc/27Nk8BoQQESPrjmOZt7GVoAHmgUVER7spadhZi/UMvPzcmWh3N3EoJXoaBqqhoGG6DE
