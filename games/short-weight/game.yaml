format: 2
game: short-weight
title: Short Weight
rules: annalise
players:
- Ann
- Ben
- Cleo
settings:
  {}
key: PHoa8YOqUPqWLFvA57qvVKeezM0J6LNvRqAh+5xpA2hB+C7ridFQ9ZWE+FX4V2nT0J1OlGX8PIiULKNZlZKCH24HSmjZUiaMYAR/yb3WtB+RwcofRjoZBDIcQB8zlLzA/DX/swTjNrPV8OOR2QkCcJgWI+AHbdZN/rcBILtW09y/VeBMfYAQfj2X9VWj/iDI2WwncQPNDXsCdpE8ZfDij7U3edx12cMllN731jff6rO1YAXtX9oTNYUTCgVtplZHGEnW5IUsnHxgwsSfZjaU5Jw7gS6HGkG1oYm0lqMhNvwDg7vDFO8hdB+3X2QSVvVSNtFyH2xuPMZsIxSkH6a/7KYry0187rzgsLSOUhwADcxhdV5t9etfCqf6dzI5+cvGpj1QfYX60gIpoGl0dsAPdqWplI3CR0OvOHvsge5nYMI2gxhQKI/QXT/WkcwIqCqlS1NKZsOrzphlgchXWh6lEkgsgK5L/u8sqwzf3AEpi5lIfmo6r5kzW/UyPE7DKBiY3WOfskxB959jirHeeMResWftZUPeZUI7L5tsp4/rkiHziWfpJGj2K23B8kWfoMGRBBtXRaUDFQ4+cH5RrkBNxvmbtea6f25p+ocie756Ky7XT22X2iNr6GY7iZv4SzQ1W7h2B5xc+K+qgHoIjL0qP0EbxyisMoYvU6pEtEyOUtDWbM9pIfbX/CMRUC/G0YLU6EBJKJAbqFEFZqrp
entries:
- entry: 0
  v: [2, 1]
  at: 2026-11-02T19:30:00.000Z
  events:
  - {type: GameBegun, commitment: 8d7e65f5ed1f4d4aba170f420eb8988afe2453adafc2c8f388f09889d7da6692}
  sealed: +JYoordwdCqpQ/9kdmWnt9ukjMeBamlrjT/LvtqOhnCzM3kQQH5SZC69fyOIZk6QVHcTDdP2u2Bc3pnX5hUaqa2VyVPGOTThlT0037URuvMxDSnH7mEGEHnBilKziiztKrPDGls0Q1L/asWJZ/449Wrp/z3LWgjfcetU3srGHsACOMK6vM+8LOG8affHwDw5Kcnn9CkkiQDMWWdOZfZOo22vzUqOlinY2mbZTM+JnmATARkgTYifjY7Yw5SKHW09AuTy3PTy+IFikuHs7oA0xWL2G3/S9MH5IjiL6Hs+bkyj84YgSm/X8qLm3+wiNo0XacvswVH1PIvdM4Tohn5KspXApVQHLK2NTAeh+h5vB2MQcl8QcPTQ7XzyQfwch4wOWGJDHR4OrSQMwmca35zirgxCSBQSsRGoS97ds9jbC0M9FqRAz7+FGM6FiimjjorEt2j4tuSKTG8j9xuxNjmJxDq40rJhbifnlVKnTIabFmwco8GpFcMDGpFQpeTgZNf5O+NCtson/ZJMk4MDUXUpq/ZHv2a5shB5m1h0IWgW02c0UJ8YEdU765/NKCDf2/OaSnsJzXgcfD9nJ9Jrp6/nuEvMyj+2bxdRAn4+zwRUpMMJr7gsOAMB6q89QaYvW5wmJ3mb76d9FERYL1/UWAgO+ZEKPsmoFM0wjoyMXzQtiP5yrkxUAYjSoy29EFrN/5/aLLwFNIAIFGeSiEoU
- entry: 1
  v: [2, 1]
  seat: 0
  at: 2026-11-03T19:30:00.000Z
  reply: hfd557404a8420948c89c
  words: hc287c2d4643edad67cf3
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
  sealed: pN5fLHx6LdMW49JDGUcn37CgIM3Rx1AYr4kpFkitDlECcDci+WNYTk5f3rRIWgiKbOXFh/3Bv4A+PBZDLQQmlYmoRwtuDMwVxPcYv0efql3Tg50kachw37QqzBE2n47DRSe3AK/tQ+6xYUm5Rw+NUtWp7OZsiBWzR1yNpQAmhyeEtSsiisOdg4FAGjOX3c7g+IWg3KbG+dNdvYbqt3n0U+Gm/+G/XkrRcwEv34eKOWocUSpBQlosmxcnuRhi1GMFtNcHCtD2Vlo0zLpSPpSMdE8OiDu9pPSvdaYUpH9C/lttz6CpPKrCnKFnzJ+RlFzp8CvaKOMDOJUGP2h//1KiZmHTcP53IlDFSUMQurU5xmqTF6NgA5JDCvco9UHqnsC50I80SMCn2AGn/0DN7aYTZh6BEgf+ofI8Cm/8w8jI5Ax/4IH5iRG3bgmrWRCeKveZrXx2jDmU8Hue5Al2IhBQwvk6FNGHc04pT/aQ/U359MYEcTnR+DH9z5Dz4xZ+7B/SlER6P/pC4d0FOljOzsZ8HI0eBz22hLv9itOAGkavNxelHdrXGAfE4afm8vigTJt7SyiTki3anvpBwe1eHCQy+siuijRfnB0XltWzuiJfAOiqWT9Kr6k92JzctJk5p+d+aXgZ3XroC7j6arbMFtSO3SWELW9DEcxq/4FhAPoLosvUpmRNlFanxFuRRIZWSzxe1uj6+CSmRK6Vg5hM
- entry: 2
  v: [2, 1]
  seat: 1
  at: 2026-11-03T19:30:00.000Z
  reply: h08821190d284b47009b6
  words: h60b28c7d7c707bd27267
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
  sealed: w8vatE7gqL3eUitp9nyqV9glmu0Vi3pGmHVj4KAEz9BoAUOvICIVjKuIOgnJwDGJA1qXCOYNwwm60NdzxNsPbHjx8sPymG6uZCJCMzjjuAdFOkg/u9nf9M74N254/RyMdup5EE+t1ftvSPZg8i4pgmUty7sSHsbuRHXNV3TCgOyP8EfdCWIfqH0Ke2iv2T0URaJHwIrOrdcmAqSEXkoogUHh8j8tkgEJkdb1BUL6VHvhXDPnvQ6ETXHAIx+FmUtmi6sqx8AFqMN7YwbcgeZX1ADwYNDk4qQM9rNPhUZI4M+QYPVsnxuLN2HBK2qhVMdypxFFYK3z/cZBtjoM9Z5ySsyFeOKM5WpZi1M53G7p1HZ8VaNWL2AqwNQgjdrJp7lH8B7uqbQbWKvizNBQYKY5VTKdgFppzvRextXVLaGsT57gSC5+v48mnGSmRH0c1gGUqx5FT/Ksxwgf2pLggQWvm/85iajkXCUFhgcBTKUcV1rlKJKfR2ifNuVUgFzFIE32XeQ1818TKt6ZU7qOs0kzltJE2DnWGw/ZgNFkP487+kFKGiPi823zly5B9WQrwKldJWNe/TBGtXT9hDpbfxOBNXHi3k0H6Y4JrYEKahUYcBq5x+cXocI4bHSrV7GblrxZM1Xh6dEjDAUjLS8k8/VdognsmWbpkAt2NAmNqJysVrv9xyET4DI+5F5crhKcgr/p4iKnXcizlZGp8P9Z
- entry: 3
  v: [2, 1]
  seat: 2
  at: 2026-11-03T19:30:00.000Z
  final: true
  reply: he6fcb4d07a07b701959f
  words: h52101ff562e9698d86db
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
  sealed: IkQztlY7nJxalAlxbQMot+U1mGxYTMt+HwdZhHDowQrdEbnlF4f6/v2X8nVR0bP/NiqHUMUE2TnJ6Ah/qo7FrowED55rZ6rctSMONGxRr/a/akQdQH6dEhP2w1rqW6cBg4RjTLFoWmFxXbJyDYxO8x2b5tT78CtA3KcDS6QTqHupGd2xrDwZcLKa1cQzat/9+pXPLOJYAte/c6jN9/N1nyv0INNwGxQrS/Epf5jKlTGVIuXbJnTZE2qI99LOEniKsCeAGk4nZh89Ta6OMideacige33glWNfAGiV8AHw93cuTCr7mJ+fZ9C3UZ1Md9ktbDrY+YX42yenYrdtja2q5zH4YI6L1S2PKj2eYFgk1BT7WRTK77UrKUA7JE8CXKd0VA8TDecTK3mkBdjs9CXYZ0kV/WmDpS77jkPs6E6T0RU18vB9VEVGwF1CSGMBRIErpDhvrDxIcPk33bNWJ3NQ37uOqW9oHspJGCpsUweSSO88piNXVSDQSFChoMPzzauVNBKo7X4ukT/RKT7wjXimE9k5YumhDlSpXYJsM+3nM/T4QJggEr7wh4/5f1cRCgNPfPc/Xg+2I3Cp2BI5HDdUCTBLRY5G8wvJC6+vX+FQ0UDYiUpk8uiUxAQfFyyaS9xw8g2IdeN1epY8nhnoBkUrn9MFdejjWHcODR6iy4p0Xs1FXBRjbwt1SRsJ8KMLCxCKWLXbanI1nldwpLzP
- entry: 4
  v: [2, 1]
  seat: 0
  at: 2026-11-04T19:30:00.000Z
  reply: haecf1e3c0ec8b20a8659
  words: h51a252a817d41e98a4bb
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
  v: [2, 1]
  seat: 1
  at: 2026-11-04T19:30:00.000Z
  reply: h8c6369771e6fce5a6bc9
  words: h47087f24b237860a9745
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-5, name: Red ink}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-5, count: 2}
  - {type: ClaimMade, seat: 1, claim: {id: claim-5.2, name: The second bowl}, coins: 2, passage: 3, narrator: 2}
  - {type: Moved, from: supply, to: claim-5.2, count: 2}
  - {type: CoinsDivided, character: {id: character-2, name: Dorcas Peckover}, vulnerability: 3, secret: 10, reserves: 3}
  - {type: Moved, from: supply, to: character-2.vulnerability, count: 3}
  - {type: Moved, from: supply, to: character-2.secret, count: 10}
  - {type: Moved, from: supply, to: character-2.reserves, count: 3}
  sealed: 0bvNITjN/owO71JwZlrBTFszqr6QHZuA6o7taNYYKRnr3TQUmlscg1viZj4uQyFWzjytALWrXjfWxbNIqNBIz7veCd/BF/MQZbsxvQonefbKU5RzEoGzPgunxkHpD27nXjiJwNzk6m1CDoFXWwq8VtNAONzM+DCz+Csjque0Mx3tWt3+4ACAhkx0u2rBAJTkWPD0rD1MFZLsc9JMkMhqsf/pZTyv+KtVHE1QQznB7S+XA56RyME25FyYAePcJlbd8VUezi5BiaiLw8+KMAIXp8DM7HDsQGu2oycKOR431wWComJLeQ2C4+F9vm+gftjlf6BqNhTMq1ASHi0In8tQmfAoMh6s77mB0/4dV+e12oXX2PJleJAqnZGzvKPLqJ/4GPdITpnupyIZThMI7AtHdEaQStorz5P+r8t5iji5fJ6b010wZk2Ac4uRO5bxQ/u2Xd7eByiidfcSLfK5VPm/eqBe+7pI0U/40sKml3UWi5uPrZsOXYGxGMcKSPSvTKwvv/UV7cOl2UDY7u7AdmhliEO6AgqcUK0aXjlm9q0LW1EA+ggc5p9I6O4k8xTiJeiiIISYZ1VLwXI2MFfIlfOdoMtHJVMGzanCV4UOtMVglk0aJWSzn4ynWxC6yAEbO9sdO7l1QXUsiyHWdUuAkwqzb4+MYG6BdPUVYMw1QsAva/dcXnDLSrboaALHd8KX65Rd1cfX/UZKmRThGYv0
- entry: 6
  v: [2, 1]
  seat: 2
  at: 2026-11-04T19:30:00.000Z
  reply: hf37f2c838c986b9c1bf0
  words: h9a1459207acfdd78d60a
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
  v: [2, 1]
  reply: hd454975e55509a1a3385
  words: h2efdac7b7a36d9626ea7
  sealed: twFSlFePvpbCRncJbFl/CAF8oJYbramu6WXdfHzO1RtBmc2+alFT3MItIuJu5XfXqwuOlHTI8jmnkSuH7GFEk8rKKhwo4xOeqI6vgsJaEzucedpHM+kpPorauEhO8MN/7JkYSFWHu9EoV6D9M1+g7Ao8jVRubxRoyzwCJTkB5VEPQx8XBLnAF8KrTR0kWVeXTrEfrWluD85alo3sruQafCxXG2ByXlQOvYI1xa8IpJsXziU3gJaO73s+qYmgTYAOhcGLa0Lt6pwg2fQ7pon00+sjXS2O9oHAuw8E5k4+fE1ZZRVWmu0/riYbNTfdnuWa1VbF2/W/ORlOcEZqvZP8N7BrhIx6mx1PA/Sf2bs+WMw4SFVKQ6qgc2KOyb8RBsd4z0tHgkWxkg6/gyvxms1jQO9xcmmRN+z5RSa6NxxKcb6OmGJ4LMBjpfRkETm2tO1NTDtPJT7mB5tw8jg1hDEQTfdpWDEC6Fi2/0ltmjHSdzXb1ffhaO0BevUmhpd96/7UIlKavlLIGo2JWyqrHzSesqiug+AU2a+qOo54iRwoxj+YRMmbbGbREVb8vGrupeRy61b3zgREo2LP6kOjIb6kQyhzbiOL0riV7jiODkXRqr7L3gNYgPq+5A7dyVDVkm5kvu+S2FpCNcjM7fr97+b5RLQPn2B4dtley2Sb+DG4o//Q7eMFfri6L4UFtQ1A0Y9O/0Di70fYZfXG6jWd
- entry: 8
  v: [2, 1]
  seat: 1
  at: 2026-11-05T19:30:00.000Z
  scene: "1"
  reply: hcda80e7b4800d3fbdecc
  words: h01d0153fbca8a523360e
  events:
  - {type: SceneNamed, title: Unaccounted}
  - {type: ChapterBegun, part: Laying the Foundations, title: Unaccounted}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 4
    seat: 1
    scene: "1"
    text: |-
      By Advent people had taken to sewing shot into their hems. They did it cheerfully, as one puts up shutters. The curate preached with an arm through the pulpit rail.

      Mr Tare came to the weigh-house at dusk, about a licence for his cart. He stayed out in the yard, on the cobbles, which were going down under him one at a time like piano keys.

      "I won't come in, Miss Thrupp. You have a cellar."
- entry: 9
  v: [2, 1]
  seat: 0
  at: 2026-11-06T19:30:00.000Z
  scene: "1"
  reply: h032f7bfb209acbd319fd
  words: ha536209b7165679eb7da
  events:
  - type: PassageWritten
    passage: 5
    seat: 0
    scene: "1"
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
  v: [2, 1]
  seat: 1
  at: 2026-11-07T19:30:00.000Z
  scene: "1"
  final: true
  reply: hde58ce653aacc25f78c6
  words: h212262dde6d709cc0ff5
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: He reads me too, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [3, 2], proof: b625c1ea206a71a4886ca9f51e5cc8b7167905197c86e22194e653f7bb460380, commitment: 6b2496f1191e9ffe445ca96501c4a62b6f152dc1a0517c6bf90f51e94a38c275}
  - {type: Rolled, dice: [3, 2], draw: 0}
  - {type: Moved, from: trait-9, to: supply, count: 2}
- entry: 11
  v: [2, 1]
  seat: 0
  at: 2026-11-08T19:30:00.000Z
  scene: "1"
  reply: h2105578ec921beeb72dc
  words: h4c53e92dbd678e123a48
  events:
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
- entry: 12
  v: [2, 1]
  seat: 2
  at: 2026-11-08T19:30:00.000Z
  scene: "1"
  reply: h5706fb0262ebfea3b290
  words: he41b8ed92aeb62c00623
  events:
  - {type: Passed, seat: 2}
- entry: 13
  v: [2, 1]
  seat: 1
  at: 2026-11-08T19:30:00.000Z
  scene: "1"
  reply: h3840714bdc313ae23ed2
  words: h5a80486698b1db2cffb2
  events:
  - type: PassageWritten
    passage: 6
    seat: 1
    scene: "1"
    text: |-
      He was up and down again so nimbly that the arm never settled. But she had the pen ready in her hand, and at the top of its swing the arm struck the nib, and left a fleck of red ink on the scale.
  - {type: ClaimUsed, seat: 1, claim: {id: claim-5, name: Red ink}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, passage: 6}
  - {type: Moved, from: claim-5, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 14
  v: [2, 1]
  seat: 0
  at: 2026-11-09T19:30:00.000Z
  scene: "1"
  reply: h58a131058296d12e5bdc
  words: h5fe732955c3eb0fdcd1d
  events:
  - type: PassageWritten
    passage: 7
    seat: 0
    scene: "1"
    text: |-
      She took off the cart and she took off the horse. That left two tons, eleven and a half hundredweight. She did not need to turn back to Michaelmas, but she turned back, and there it stood at the foot of the new column, to the pound.

      So he had all of theirs. It took her a moment longer to see the other thing, which was that he had none of his own.
  - {type: MomentClosed, character: {id: character-1, name: Keziah Thrupp}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: "I get him on to the weighbridge, and read it", value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: He reads me too, value: 2}]}
  - {type: CoinsSettled, character: {id: character-1, name: Keziah Thrupp}, changes: [{name: I give true weight, by: -1}]}
  - {type: Moved, from: trait-9, to: supply, count: 1}
- entry: 15
  v: [2, 1]
  seat: 1
  at: 2026-11-09T19:30:00.000Z
  scene: "1"
  reply: h105273d482cba72dcc58
  words: h74783a271f51dbdc50d1
  events:
  - type: PassageWritten
    passage: 8
    seat: 1
    scene: "1"
    text: |-
      "Thirty-one years," said Mr Tare, through the hatch, "of being right. And every evening you set the latch so that it would open if anybody pushed. It's about nine stone, Miss Thrupp. I don't know how you manage the stairs."

      Nobody had ever guessed her weight before. She found that she had come round the counter.

      "No hurry," he said. "I'm here until the thaw."
  - {type: SceneEnded}
  - {type: SceneCalled, number: 2, active: 1, guide: 2, mustReveal: false, surrender: false}
- entry: 16
  v: [2, 1]
  seat: 2
  at: 2026-11-10T19:30:00.000Z
  scene: "2"
  reply: h8aa3dd0e8847846a8d8a
  words: hd33d11625d8d1a048c15
  events:
  - {type: SceneNamed, title: The poplar}
  - {type: ChapterBegun, part: Laying the Foundations, title: The poplar}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 9
    seat: 2
    scene: "2"
    text: |-
      The frost came on St Thomas's Eve, with an east wind behind it. At first light Dorcas was fetched out to the Long Drove, where Widow Cawthorne had undressed for bed with the window open. She was forty feet up, in the top of a poplar, caught by her plait.

      "Don't trouble," she called down. "I had three boys, you know, and they all drowned. Isn't that a funny thing to happen?"

      Mr Tare was at the foot of the tree already, holding people's coats.
- entry: 17
  v: [2, 1]
  seat: 1
  at: 2026-11-11T19:30:00.000Z
  scene: "2"
  reply: h40a9a5460b2c63b1449d
  words: h407b352b7fc2b3f6672c
  events:
  - type: PassageWritten
    passage: 10
    seat: 1
    scene: "2"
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
  v: [2, 1]
  seat: 2
  at: 2026-11-12T19:30:00.000Z
  scene: "2"
  final: true
  reply: h17118d4b5b5944a993b2
  words: h8649b9cee30eebb421ab
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: "You let him hold the weight, just while you climb", value: null}}
  - {type: Drawn, draw: 1, sides: [6, 6], faces: [2, 3], proof: 77b648ef36430b8d57566ed5095d6855183445f47fc4fb6a074cb48aaf768005, commitment: 6fec73572ef862c2eaf3d31788853156c32385930003f27b8db6464d0003af8c}
  - {type: Rolled, dice: [2, 3], draw: 1}
  - {type: Moved, from: trait-17, to: supply, count: 2}
- entry: 19
  v: [2, 1]
  seat: 1
  at: 2026-11-13T19:30:00.000Z
  scene: "2"
  reply: hab180bb10548df9cf9c0
  words: haddad5f62d3faa3cd7e7
  events:
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 2}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
- entry: 20
  v: [2, 1]
  seat: 0
  at: 2026-11-13T19:30:00.000Z
  scene: "2"
  reply: h3ae8030a83712f49eef6
  words: h935a14b150d4ec8e0667
  events:
  - {type: Passed, seat: 0}
- entry: 21
  v: [2, 1]
  seat: 2
  at: 2026-11-13T19:30:00.000Z
  scene: "2"
  final: true
  reply: hd8a091720fcbd57d0955
  words: hb235525e202caa2a09c8
  events:
  - type: PassageWritten
    passage: 11
    seat: 2
    scene: "2"
    text: |-
      She was a yard short when the plait began to slide. But she still had Mr Gotobed's clothes line wound about her waist, and a peg on the end to throw it by.
  - {type: Drawn, draw: 2, sides: [6], faces: [6], proof: ffdd2c9836bfd5fcd2209d39e686d700121832cd73daf838ecc65521cb2bae5f, commitment: 36554810ddcd72e007dc6786dfd3843944437f6dc218dc37490058ade3f30c0b}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-6, name: The clothes line}, coins: 1, effect: {does: reroll, label: A1, was: 2, value: 6}, passage: 11, draw: 2}
  - {type: Moved, from: claim-6, to: supply, count: 1}
- entry: 22
  v: [2, 1]
  seat: 2
  at: 2026-11-14T19:30:00.000Z
  scene: "2"
  reply: h224b42ce754c759eaeb3
  words: hdd7718cf216165029e9d
  events:
  - {type: Passed, seat: 2}
- entry: 23
  v: [2, 1]
  seat: 1
  at: 2026-11-14T19:30:00.000Z
  scene: "2"
  reply: h644b7c041d573e7d91db
  words: h3a5caef2ec54200ed127
  events:
  - type: PassageWritten
    passage: 12
    seat: 1
    scene: "2"
    text: |-
      It went twice round the widow's ankle as though it had been taught. Dorcas brought her down hand over hand, and all the way down she said the boys' names to her, John, Eli, Little John, until about the height of the eaves the woman began to scream, and dropped the last six feet like a sack of wet sand. It was the best work Dorcas ever did.

      She had climbed so easily. She had thought, up there, what a pretty county it was.
  - {type: MomentClosed, character: {id: character-2, name: Dorcas Peckover}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: I bring Widow Cawthorne down, value: 6}, {label: C1, kind: consequence, origin: stake, author: 2, text: "You let him hold the weight, just while you climb", value: 3}]}
  - {type: Moved, from: supply, to: character-2.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-2, name: Dorcas Peckover}, changes: [{name: Reserves, by: 1}]}
- entry: 24
  v: [2, 1]
  seat: 2
  at: 2026-11-15T19:30:00.000Z
  scene: "2"
  reply: h5a6d73f7f3a22c5268cc
  words: h03cc4eaa8fcf19f73e7c
  events:
  - type: PassageWritten
    passage: 13
    seat: 2
    scene: "2"
    text: |-
      "Yours, I think," said Mr Tare. He had it in the crook of his arm, and he was supporting the head.

      She snatched it back. It was all there; she would have known. But he had held it for eleven minutes, and she had liked them.
  - {type: SceneEnded}
  - {type: SceneCalled, number: 3, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 25
  v: [2, 1]
  seat: 0
  at: 2026-11-15T19:30:00.000Z
  scene: "3"
  reply: h69eeec53caa82f4e4266
  words: h121ecb213df53a2bf2b9
  events:
  - {type: SceneNamed, title: Supper for two}
  - {type: ChapterBegun, part: Laying the Foundations, title: Supper for two}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 14
    seat: 0
    scene: "3"
    text: |-
      The river froze from bank to bank and took the ferry with it. That night somebody stopped outside Amos's hut, and the soup tilted in both bowls.

      "I've nearly done this side," said Mr Tare through the door. "There's Wisbech next, and I hear wonderful things of London. But I don't care for the look of that ice, so I thought that I'd fill in the time with you. What was his name? You needn't say. Just push it under the door."
  - {type: MomentOpened, id: 25, seat: 0, active: 2, character: {id: character-3, name: Amos Lill}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: You push it under the door, value: null}}
- entry: 26
  v: [2, 1]
  seat: 2
  at: 2026-11-16T19:30:00.000Z
  scene: "3"
  final: true
  reply: h10f843af348ca595214d
  words: h8d9384589c2f0c65bb24
  events:
  - type: PassageWritten
    passage: 15
    seat: 2
    scene: "3"
    text: |-
      "You'll have to speak up," said Amos. "What d'you want it all for, anyhow?"
  - {type: TraitMade, character: {id: character-3, name: Amos Lill}, trait: {id: trait-26, name: Hard of hearing}, core: secret, spent: 2, coins: 5, hint: He can hear a penny change hands on the far bank}
  - {type: Moved, from: supply, to: trait-26, count: 5}
  - {type: Moved, from: character-3.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-3, name: Amos Lill}, means: {pile: trait-26, name: Hard of hearing, core: secret, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: I keep him talking until he tells me something true, value: null}}
  - {type: Drawn, draw: 3, sides: [6, 6], faces: [4, 3], proof: 80b9163dd1c3c37d53d4c49f862a145feafc9a59620f69d6a7257a92d86c972b, commitment: cd467e556ce051afe8a5d2142ad0f8463ae875368f846231ec34efc597e0df49}
  - {type: Rolled, dice: [4, 3], draw: 3}
  - {type: Moved, from: trait-26, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 4}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  sealed: eylje6SmQbxc8nnv8l9VGCLOdaDDBd7edlB0q1KXU7K+vRhrXnHSEdPaKSmASTz93U2F1kl2cwhPK4ztD+iHnvROpeZSom0I0GeenAnbNR/fV+MTWFiHk+1WXuw+bf7XeIEzu3JOkHuSvJRQfrTFcpo11B5C/CjL4w64pIV4KIog6eke0Jl1QWT8Bw0LTXPJWiXqewOfJyP72AKA1bzZ4blPDGL4xt5BeMWM3Ve77F5yVg7az168ey7sJgr1FRA+Ar6e5AQZIHcRQxrV/Hl0t4oJWBoLLZNOPKVzLYcKnzbhgoFmesJMmsNpdH+nUO+WBClH5eVjEHjfDbMHdfYmqO8MaFBUYmiMBRXp7+Mox6spLc0xz1hbZcCdFjCaxeyq++XG2h0oQa/Lsi8w1qC+Y5oFuTKMlx7h7HfbwQrBGsKHcwmzNNV3BmCNrbTjzZK1ox4J5XZ+UNbBu71gi2vDlWoJBY/AZeqQamnLcoj+Ue9HfBzvNiO4aqyETdXa3M8/FBNFInrydPfoL4VvBqwtsi770e6KqITP/DgFJ4eVEMztdMm0pGjgKOZryb9YfSekcUXQTs+U9PN61L+0wznAXwbQktDiZMeOf70C1OS4iQ7RpIEF00sFlubNiU5QCPGjWNbPCj/VnpCXk9lVhCUoaubSMW9xoThHSFIukaM1BHXKqxCLpH8IxCkLCaTaFIwKWSzxMpgPPlQ8bNS4
- entry: 27
  v: [2, 1]
  seat: 0
  at: 2026-11-16T19:30:00.000Z
  scene: "3"
  reply: h3d35b39bf8879be0d637
  words: h94aa6f629105b9a2f3fc
  events:
  - {type: Passed, seat: 0}
- entry: 28
  v: [2, 1]
  seat: 1
  at: 2026-11-16T19:30:00.000Z
  scene: "3"
  reply: h163844d3cb98ea7bf4b5
  words: he05304981f0651a281ba
  events:
  - type: PassageWritten
    passage: 16
    seat: 1
    scene: "3"
    text: |-
      He was on his knees by the door, with the first word in his mouth, when he saw that the second bowl had stopped steaming. Somebody had to scrape it out. If he gave the thing away he would not know who it was for, and it would sit there. He got up.
  - {type: ClaimUsed, seat: 1, claim: {id: claim-5.2, name: The second bowl}, coins: 1, effect: {does: set, label: C1, was: 3, value: 4}, passage: 16}
  - {type: Moved, from: claim-5.2, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 29
  v: [2, 1]
  seat: 2
  at: 2026-11-17T19:30:00.000Z
  scene: "3"
  reply: h13079d74c48a6b544d9f
  words: h5bfd8d685c3d94d1d429
  events:
  - {type: MomentClosed, character: {id: character-3, name: Amos Lill}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: I keep him talking until he tells me something true, value: 4}, {label: C1, kind: consequence, origin: stake, author: 0, text: You push it under the door, value: 4}]}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: Amos Lill}, changes: [{name: Reserves, by: 1}]}
- entry: 30
  v: [2, 1]
  seat: 0
  at: 2026-11-17T19:30:00.000Z
  scene: "3"
  reply: h2525c4fa2e6b500c9731
  words: h94bd75702b15b42d4e09
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    scene: "3"
    text: |-
      "Want it?" said Mr Tare. For the first time he sounded his weight. "Mr Lill, I have never been able to refuse a load. Not once, not if it was held out to me. Do you suppose I haven't tried? I deliver it, and they send me out for more. I did Nineveh. My *feet* hurt."

      When he had gone, Amos put on his coat and went to call on Keziah Thrupp. He pushed the door, and it opened.
  - {type: SceneEnded}
  - {type: Readied, seat: 0, ready: true}
  - {type: SceneCalled, number: 4, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 31
  v: [2, 1]
  seat: 1
  at: 2026-11-18T19:30:00.000Z
  scene: "4"
  reply: he5779d48aaa60c61d4f8
  words: h425ec03dc76be96530b6
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 32
  v: [2, 1]
  seat: 2
  at: 2026-11-18T19:30:00.000Z
  scene: "4"
  reply: h11069bb4c1ff0ed4ec8e
  words: h8f32430ecdf3e7936f4c
  events:
  - {type: Readied, seat: 2, ready: true}
  - {type: SceneEnded, putOff: true}
  - {type: PhaseBegun, phase: consolidation}
- entry: 33
  v: [2, 1]
  seat: 0
  at: 2026-11-19T19:30:00.000Z
  reply: hadea7765fb1fe830de0a
  words: ha1eda244966b33684844
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 34
  v: [2, 1]
  seat: 1
  at: 2026-11-19T19:30:00.000Z
  reply: h0933cefb13275f2542df
  words: h41006383e0614a730924
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 35
  v: [2, 1]
  seat: 2
  at: 2026-11-19T19:30:00.000Z
  reply: h288677ae09bbf769cf38
  words: h271a1e390a316e885531
  events:
  - {type: Readied, seat: 2, ready: true}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 5, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 36
  v: [2, 1]
  seat: 1
  at: 2026-11-20T19:30:00.000Z
  scene: "5"
  reply: hcb80f93eaff7397dc186
  words: h2f4ba6070694d9756411
  events:
  - {type: SceneNamed, title: The certificate}
  - {type: ChapterBegun, part: The Confrontation, title: The certificate}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 18
    seat: 1
    scene: "5"
    text: |-
      On the twelfth day of the frost Mr Tare came back to the hatch, and half the parish came drifting after him, holding on to the railings.

      "They tell me that you've bored the ice, Miss Thrupp. I wouldn't take it from anybody else. What will it bear?"

      She had bored it in nine places. In midstream, where the current runs under, it would bear three tons. He had been busy since Advent, and stood at a few pounds less.
- entry: 37
  v: [2, 1]
  seat: 0
  at: 2026-11-21T19:30:00.000Z
  scene: "5"
  reply: h978f3fdf1d0d7e343365
  words: h26f3e27e5425bd5e00ae
  events:
  - type: PassageWritten
    passage: 19
    seat: 0
    scene: "5"
    text: |-
      A few pounds. He would never go out on a few pounds. She drew the form towards her, and dipped the pen, and wrote *This is to certify*, and her hand stopped dead like a horse at a bridge.
  - {type: MomentOpened, id: 37, seat: 0, active: 0, character: {id: character-1, name: Keziah Thrupp}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: He believes that the ice will bear anything he cares to carry, value: null}}
  - {type: MeansChosen, character: {id: character-1, name: Keziah Thrupp}, means: {pile: trait-9, name: I give true weight, core: vulnerability, coins: 2}}
- entry: 38
  v: [2, 1]
  seat: 1
  at: 2026-11-22T19:30:00.000Z
  scene: "5"
  final: true
  reply: h51ad3915ba6d64fb7066
  words: h4d82bf65ee2fe8583a82
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: Nobody in Sallow Lode takes your word again, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Keziah Thrupp Gives In to the Vampire, value: 4}}
  - {type: Drawn, draw: 4, sides: [6, 6], faces: [2, 1], proof: a148569683720f50f35b1617159539d3782e63102b65061381e50da594b48725, commitment: 96dfc1f99b30cd46c55af642d25bb76a3936ea5ac175b6eed68b6d5011680a8c}
  - {type: Rolled, dice: [2, 1], draw: 4}
  - {type: Moved, from: trait-9, to: supply, count: 2}
- entry: 39
  v: [2, 1]
  seat: 0
  at: 2026-11-23T19:30:00.000Z
  scene: "5"
  reply: hceaf3a8c6c4f876dd3d6
  words: hf1fba533b15fc18f4516
  events:
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 1}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
- entry: 40
  v: [2, 1]
  seat: 1
  at: 2026-11-23T19:30:00.000Z
  scene: "5"
  reply: hde59f17ed2ce9df25db1
  words: h882b439fe1141f5ed4c9
  events:
  - {type: Passed, seat: 1}
- entry: 41
  v: [2, 1]
  seat: 2
  at: 2026-11-23T19:30:00.000Z
  scene: "5"
  reply: h76c929fd6e726922cac1
  words: h93af8b26e9e8550a0095
  events:
  - {type: Passed, seat: 2}
- entry: 42
  v: [2, 1]
  seat: 0
  at: 2026-11-24T19:30:00.000Z
  scene: "5"
  final: true
  reply: h088f4efb00aceb191d67
  words: hde7658466b9a4633b0f4
  events:
  - type: PassageWritten
    passage: 20
    seat: 0
    scene: "5"
    text: |-
      He was watching her with great sympathy. He knew that she could not do it; it was the very thing that he had offered to take.

      She thought of the shop, nine years ago, and Dorcas Peckover standing by the counter with her milk coming through her dress. She thought of the gap in the row of brasses afterwards. Every year since, the Inspector had asked if her set was complete, and every year she had said that it was. Why, she had been doing it all along.

      *Twenty tons*, she wrote, and blotted it.
  - {type: Drawn, draw: 5, sides: [6], faces: [4], proof: 18735c153b08fed37cc853dbd24dc7d396f9c07b1e51288f8838d3105b5425eb, commitment: 8ca7c700ab4259ac9aff89ef98cbf45438e8b527e10985dbaaa8b3450e36ebf8}
  - {type: Flipped, character: {id: character-1, name: Keziah Thrupp}, trait: {id: trait-9, name: A thumb on the scale}, was: I give true weight, dice: [{label: A1, was: 1, value: 4}], draw: 5}
  - {type: MomentClosed, character: {id: character-1, name: Keziah Thrupp}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: He believes that the ice will bear anything he cares to carry, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: Nobody in Sallow Lode takes your word again, value: 2}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Keziah Thrupp Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: Keziah Thrupp}, changes: [{name: Vulnerability, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: character-1.vulnerability, to: supply, count: 1}
- entry: 43
  v: [2, 1]
  seat: 1
  at: 2026-11-25T19:30:00.000Z
  scene: "5"
  reply: hf61323e2e2626f9f8bde
  words: he4cf9e230f1b83eaeb94
  events:
  - type: PassageWritten
    passage: 21
    seat: 1
    scene: "5"
    text: |-
      He read it twice and put it in his hat. The butcher, who had held the auger for her and could count, opened his mouth, and looked at her, and shut it. But he would tell his wife.
  - {type: SceneEnded}
  - {type: SceneCalled, number: 6, active: 1, guide: 2, mustReveal: false, surrender: false}
- entry: 44
  v: [2, 1]
  seat: 0
  at: 2026-11-25T19:30:00.000Z
  scene: "6"
  reply: h02430865edb00d3bbd18
  words: h9923641f700f6cfcd432
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 45
  v: [2, 1]
  seat: 2
  at: 2026-11-25T19:30:00.000Z
  scene: "6"
  reply: h373fea3c8eb4bfd780e3
  words: h28626562fcf4c3ce1b92
  events:
  - {type: SceneNamed, title: Seven pounds}
  - {type: ChapterBegun, part: The Confrontation, title: Seven pounds}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 22
    seat: 2
    scene: "6"
    text: |-
      They went down at moonrise. Amos stayed by the ferry. Dorcas walked out along the line of the chain to the middle of the river, where the ice was black and ticked like a stove, and she turned round.

      Mr Tare stood on the bank with his hat in his hand, reading the certificate again.
- entry: 46
  v: [2, 1]
  seat: 1
  at: 2026-11-26T19:30:00.000Z
  scene: "6"
  reply: h99d2ff776c74740b965e
  words: hd698e32cbdda3e76b7f3
  events:
  - type: PassageWritten
    passage: 23
    seat: 1
    scene: "6"
    text: |-
      "I've been thinking it over," Dorcas called. It was what they had agreed that she should say. She was to get him out there and then keep her hands in her apron, and Amos would do the rest.
  - {type: MomentOpened, id: 46, seat: 1, active: 1, character: {id: character-2, name: Dorcas Peckover}, target: null, holds: 1}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: He comes out to the middle of the river, value: null}}
  - {type: MeansChosen, character: {id: character-2, name: Dorcas Peckover}, means: {pile: trait-17, name: I can manage, core: vulnerability, coins: 5}}
- entry: 47
  v: [2, 1]
  seat: 2
  at: 2026-11-27T19:30:00.000Z
  scene: "6"
  final: true
  reply: he21b45d31250f25202d4
  words: h2d4f4690f8f0d08aebf8
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: The wind takes you out to sea, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: Dorcas Peckover Gives In to the Vampire, value: 3}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [1, 3], proof: d9bdf858814d3ccdc6cc7ef89f8d2e3a724080994d8ccc7ccf950fda863dd2dc, commitment: 206f8b97e6a350a7abda7804d5eb187324030f0b031f1efee11b3bab23bbd1d7}
  - {type: Rolled, dice: [1, 3], draw: 6}
  - {type: Moved, from: trait-17, to: supply, count: 2}
- entry: 48
  v: [2, 1]
  seat: 1
  at: 2026-11-28T19:30:00.000Z
  scene: "6"
  reply: h172814ec6ce5e85b708a
  words: hcf0e5c3773a1d635544d
  events:
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 1}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: /b6OJCcia9mSo4HM/gTexxZWE9qFam2puv+XGoIuxaDWFcGIeiP3mf2T5de9K0FmlnRx9jfXjoAWhBKOHdWR6HksTpBZwXCOEgPivCWOW5huACbntq2LAXaUKaD92kK5vJgEVDbY083ssnLqI9XnQ2bDNrdgGrmYSONjsFcPi+FgPvU2fkvy3rL1VtAR0XeyrwuBPtTwDMBQ/pC+NZeDAHT0hQJULEW84tOE+uLmT6zcQNUep3s0TflocBfgfJNDFd8OSFPXjimw6ickUOU5bb5dRWnWb0sVKyf5e8rJlEM7Q2gaoNZdfnW+19rJYOW+SKOLtIql8va8RcVvaGTMuVAZUgmjA+iSoi2ostggGAIIc7rf0mzJhQzkFVnxXSuhbzbCY+ZMKWlhWM8KAdLTFeiOSczY8dOVfg0zC9VGRDcIHFePucvA5uDVYZ0uC5jr2PY7rXXwRRfqC0yG9FAeZqG+E7aWgFT8H43nGiiEh7fyE9advQe8bC3AX7mwyxj9FwtaxbejwxUqTrNY/R+J39UP7QcqdA1Nlo/PQlw4uYnujb1IHU7afRHN+3D2+ZkthrK0I/qiikfcZUfZVPA2NuYGgY7l7dFxaDk0P/SpI2v4g1E0/QcscnxCvof5CO9Y9gnVWfWqLjL+UjydVqPs8SO7x9hzcLr+dBlHcvhnXaLjc74ypzYhtoUcqyEo0XpHG2aWGacrI4zCbFOt
- entry: 49
  v: [2, 1]
  seat: 2
  at: 2026-11-28T19:30:00.000Z
  scene: "6"
  reply: he27957b82307b7b424d4
  words: h2a527fa0c06b0be99e85
  events:
  - type: PassageWritten
    passage: 24
    seat: 2
    scene: "6"
    text: |-
      Amos had made the clothes line fast to the ferry's ring, and the other end to her apron strings, with a knot that he had not trusted to anything living before.
  - {type: ClaimUsed, seat: 2, claim: {id: claim-6, name: The clothes line}, coins: 1, effect: {does: set, label: C1, was: 3, value: 4}, passage: 24}
  - {type: Moved, from: claim-6, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 50
  v: [2, 1]
  seat: 0
  at: 2026-11-28T19:30:00.000Z
  scene: "6"
  reply: hb1eb5960635fce04ecf0
  words: h704f42af88768c54ddba
  events:
  - type: PassageWritten
    passage: 25
    seat: 0
    scene: "6"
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
  v: [2, 1]
  seat: 1
  at: 2026-11-29T19:30:00.000Z
  scene: "6"
  reply: h4f47d7708fb2d64d3308
  words: hf7a5a225caf904cd5e8f
  events:
  - type: PassageWritten
    passage: 26
    seat: 1
    scene: "6"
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
  v: [2, 1]
  seat: 2
  at: 2026-11-30T19:30:00.000Z
  scene: "6"
  reply: h94b082826f2902358a61
  words: ha1e26ef3b7638b390226
  events:
  - {type: SceneEnded}
  - {type: SceneCalled, number: 7, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 53
  v: [2, 1]
  seat: 0
  at: 2026-11-30T19:30:00.000Z
  scene: "7"
  reply: h66add65cc814a6d4bd35
  words: h490ff2e6aa4b98975f02
  events:
  - {type: SceneNamed, title: Two ounces}
  - {type: ChapterBegun, part: The Confrontation, title: Two ounces}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 27
    seat: 0
    scene: "7"
    text: |-
      The ice groaned from one bank to the other. It bent until the moon slid down into the dish of it. And it held.

      Keziah, on the bank, did the sum again, and got the same answer. They were two ounces short.

      Mr Tare looked at his feet, and then he took off his hat and looked at the certificate, more in sorrow than in anger. He began, very smoothly, to slide one boot towards the shore.
  - {type: MomentOpened, id: 53, seat: 0, active: 2, character: {id: character-3, name: Amos Lill}, target: secret, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: You go under with him, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 0, text: Amos Lill Gives In to the Vampire, value: 4}}
- entry: 54
  v: [2, 1]
  seat: 2
  at: 2026-12-01T19:30:00.000Z
  scene: "7"
  final: true
  reply: h97a0084d900c1d52a3df
  words: hd818223350a31ebc6ae9
  events:
  - type: PassageWritten
    passage: 28
    seat: 2
    scene: "7"
    text: |-
      The strain had drawn the ferry chain up clear of the ice, and Amos went out along it on his hands and knees. He had always known just where the place was.
  - {type: MeansChosen, character: {id: character-3, name: Amos Lill}, means: {pile: trait-26, name: Hard of hearing, core: secret, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: The ice breaks, value: null}}
  - {type: Drawn, draw: 7, sides: [6, 6], faces: [2, 1], proof: 2816dbb413f8303007b76bcd00065036455634acc6e45dab53f982e20e8d7d05, commitment: 8d490e05a9ebe6884707a473266e25ccc92132291344b47fd29f1c16e95d4b54}
  - {type: Rolled, dice: [2, 1], draw: 7}
  - {type: Moved, from: trait-26, to: supply, count: 2}
- entry: 55
  v: [2, 1]
  seat: 2
  at: 2026-12-02T19:30:00.000Z
  scene: "7"
  reply: hc0b9395ef7cd7ebbc2aa
  words: h75e27070aab3110a311e
  events:
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 1}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
- entry: 56
  v: [2, 1]
  seat: 1
  at: 2026-12-02T19:30:00.000Z
  scene: "7"
  reply: h493fa27d7cdd1f5b9718
  words: ha46d9e52aaf71a16d039
  events:
  - {type: Passed, seat: 1}
- entry: 57
  v: [2, 1]
  seat: 0
  at: 2026-12-02T19:30:00.000Z
  scene: "7"
  reply: hbaa9652b71c6132e4c21
  words: ha4a41f22856d382fb1a6
  events:
  - type: PassageWritten
    passage: 29
    seat: 0
    scene: "7"
    text: |-
      Behind him the ferry, frozen in, was being dragged down with the whole sheet. The bullock mark went under. Water came sliding over the ice as thin as a knife, and still it held.
  - {type: ClaimUsed, seat: 0, claim: {id: claim-4.2, name: The bullock mark}, coins: 2, effect: {does: set, label: A1, was: 1, value: 3}, passage: 29}
  - {type: Moved, from: claim-4.2, to: supply, count: 2}
  - {type: Passed, seat: 0}
- entry: 58
  v: [2, 1]
  seat: 2
  at: 2026-12-03T19:30:00.000Z
  scene: "7"
  final: true
  reply: h37d5a4605f9e9298390c
  words: h7512d27f13c1a7f2d2a6
  events:
  - type: PassageWritten
    passage: 30
    seat: 2
    scene: "7"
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
  v: [2, 1]
  seat: 0
  at: 2026-12-04T19:30:00.000Z
  scene: "7"
  reply: h6032ae1ec9818a1705cb
  words: h967c2018845c182b2639
  events:
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: aftermath}
- entry: 60
  v: [2, 1]
  seat: 0
  at: 2026-12-05T19:30:00.000Z
  reply: h00892c2b0f8a77b87cb0
  words: h1dca563d1ffe848dffe1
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
  v: [2, 1]
  seat: 1
  at: 2026-12-06T19:30:00.000Z
  reply: he33bafcf035cb0215334
  words: h7baf3300fda4d1db8102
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
  v: [2, 1]
  seat: 2
  at: 2026-12-07T19:30:00.000Z
  reply: h13a4d7fa1c8e7f322e73
  words: h962c562b774fd6a069ad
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
