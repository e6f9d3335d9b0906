format: 1
game: annalise-4
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
- Dev
settings:
  protagonists: one
key: jtaCERRQnMTfZT2vijA5abFIEIhlZgzL129V0O4Fj6hZpylI5UFFdRW07iGwuuffVVulkkOa4J2DUbz/Ev/NpBXbG8rokaoF44VDbKLej0XOXAjyfyGOn+/UyyjxmEf1bJGVwml/g+UUmm4a11NbpTXWzvg/Y5N9aINNrt1PfwT8aNvQ0no9QIgkPloYgFC6J9GamscTmjgAlKIbvBkCPrGEJTANFne87nNV8FSJKcXrts9CDtYux4rYGFONBq1LDXaxgc3C3/K9HWmfQ99CXAO4CF3+TzAn86NKAXcBWUvuCofuOXktxVJfcrFSpGZPnPdO0WB8cAMdb8IKZk2ejq34BwPOt+4CfTxxeb22XjygvaORPohuSpI9dpAsrYQpREu1D1ngMxMxd92iNvBpauc4dShBLzjoFsU+n0N4fuZFGbfj73yWlCTqh+itHwtz3EH7roV3fOFPk1LkrNaw3NHDaXEOsRzg8WNLMPhOakdhkm9r1GmLhJEeHa7NmTmHb9D7m8XXV0AQ5O0G6IXQdjlM5gxXpvSSwpWmyk6O8C7rC7sovtxwjf259TWstBPmI2TCwtGbObQL1Eiy8Toodzc7AFN0bM7Xv1EylN6I9rnfjla1OyaEw8LEMJcDN681tbhoucO6tlh/11ShfN+4t0lRnLfsLKhSzwdgOyFb+yjSUkOImNIMeBVRy/7HPyx9XexakfoZTnElfDkY
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: ff97b11ce29bf0f26055084a9397072008fc1f167e3ce8c81c3f5d44395dbb9e}
  - {type: OptionsChosen, shared: true, hardcore: false}
  sealed: PDP/SGMuUV0LVWbZERiC4Q6Hw4qnx3Fs4mD+CZeUUr+yfiUw2ABkQVe3JpRO741Rk5CPiILTuUNxk+CijSab6zLsMDWmekd7y/BrD6P3B/i4Lnb/lEc7z3oU8+qzGXNvWM2/lR6kvMu4WPCrKAhzPE7tWwM1WWw0TGVTqm79cdMNRUWxp/XFe4x7zx4yboDcC8jdiuLkiClku+hkKF9ZswmAV626S349mbynfDTstHHq0yOMvpuNVBojiM68TYJM2AiAyhwx2zYzR1+LTi5byEhNwkK+IgrEF2Cqh5uzpGiNeV6FUJvrL42f3f6G5zHwnxV1l0uIXsryIN6FroNoguJSe5ZGJDJjOOEAPElMX6noeQTMKyCg0KlJiXZUKS0wNcxK+DcRJ4nKI2tDkc68dsa3PGf8ifT2tKaZaclwe55w6+W6xzaGqPfcXqkgD8/JNx36WG+s5aw9z0zJgg6eTnWVBkvPyWy9Gv6FBYUVsLGKdbzyeeTha3Rwfc+JID8SlMgsciFkkQHCy4OKl5ZeoF8X6kOKgTkP3RSdgt6s9S4ZJVzv5S75oDUTdtz0pQ+CSJio9KlwG9cWLSTUUmm0XGqbbnxfL9yEScCUPQnpEKmZ2G9w7Xw3Uiq5EQNg9D78GhVho0YhL76zqdXy7fYQesAIJYjVY0u9D5+ofJQy7DRlRoI9mNNelCvCEyTmIfSdISFqiKc0O666GuPg
- entry: 1
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: MnNPnK77KABP4Qysa38U9++aZzBJ3bka3ZqFeQ/FymGummcJnOPNR5jzndQZAv/cnFJ7I3/YPdut/H1guyGJGj3BuCy8qrGHVvVbe/7yUfwNzTAhoLcXwiOyJHCJKAfcH4dRXkhVVcvoYhBe44L3HAc1BzpureilXMm0mgAuNUn0v3q2J/kDx5wl46OdWx8jSw+SN6fNOMy/Yev3BOkDULTcUvUZgnIe1U4kvq58pVetkUe27RtYuSY0dUC9H/XuGlCOSon3m6yNECtTWOL8vUEB+zLhbHsZXia5rODY72wsE5ZSHwT9GxHsF7j1DOcNSF9f8UVuDlHfFb+s6zd23q0PBjLvP1MiFxLOoN+OTO/LFCWrOQuZ0dKWMoNhUxdl7CwoR4WILR1ceFw4cE1YVkey3Z8SZQDlztj01gG59qy2YmYoy136CgkS3UbG8mH9t/WNoHAZa7JAirSLJ3BL5nix3H1NtBJ5YIfsuj2/BgSJlDjoBhtF9ISHJqMC6Rg9IQT+Qm7hvJpI9osky9Js0mQDJgGAaudTqwDn8El56GdSgVNN3i41XgCkfOhYiAVY7Bu/Upy0NQjUVO+3EQMc48M/EqT2LMS9k4w5BllbMY+XW3qn6Zv7oZbtYGqPMvBQC8SYdhCdPSTvUeukcrSZ8VQmFOYobSFmJQdVIfoEfXgCWBmRm2G8ZxRIjJtXShwxDaJG99HrOWJRk6fF
- entry: 2
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
- entry: 3
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 3}
  - {type: SecretOffered, seat: 3}
  - {type: SecretOffered, seat: 3}
  sealed: 4RGA5JcOxpZNVFKvCTUlgqXWm4YWTo+7nBm/6ppsO19UGYPXFvoD4K4TCaJXS5vZ4BCzm4zFLJfPSbYgQlX3VPk7w6fCiqsBqGaqvIml75QUXoAaEKpH7sfS9m5h/1RO3zIYXRvuvHchmHI7ZYTBW2ar9j4yeekOfJAnUE8G1lmn1ncogK5PO/Cn681bLKA90IT/FgtLrZn63ab/fiP7vf7VpMnss6tj56Tc4KgET8ZvawmwLU4feJu+YcftzfXFrfpwlL76zR9k9vGrU8jDfTvZjbd1Ojpr7oR728Ejf9nTFRUx5sUE0v6ulVPLlFM4NQOdMXQqVjWAmleBTUt0KAl1YX1MpbIpJI50ywnyGCKEX3nFjeu9ve8oakvv+j7E1H32eehC2X7RIT++Gy+os59AKFPZazR3XH898gPCd2O0GWTrCXA4hsTemuytreuvtHrBVcJXnctAW4wD6/GPvOtI6l4fEcININLoNmYmrjctn8vzHi475eoU4LKOyZN3IAhQeO6fdPkjdYW6COM5vibIH/lYMNVbBuHNPOHMPApV/YqoYj0mtgHBiz0s0+Pu5KGooot38lfAJrxO+LaRgNyCl0lyg+YbA7cs7L7aBhe+xWIeGxs/qBdq4BKALkZASsfRYnnAB8Xlu7oD7MUwvbONYiKcJQhbgwGSzvqJmoHbjZTCl7Vi1O99WnE4zB6C7kX87IZmAVGRmOJ9
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Discovering Characters, title: yarduntal kellorjor jormorsor}
  - {type: Introduced, seat: 0, character: {id: character-4, name: yarduntal kellorjor jormorsor}, vulnerability: ververkel osmorwyn wyncormor, sharedBy: [0, 1, 2, 3]}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      yarithcor ithashmor haldunfen
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  sealed: KNacpgVWIVaaq05mD881Xa4n5zLdUTTighoVqX5wA+VmRVETA3HCBY3CkFJtP/JA1+1Q3NqJ+E5EaSN3yVnKUYoKPiAzJvd+CKDxHdkMfzARAEGV+K44IcTqEpOF6ndZmUZM8ujNh02X6oSveiB/rTztKGyF7YnQgoB1SWZi1PzsbSziXAvekQgR7lQaO4ithG+gey9Q6tETvlJ3CPhOxb5YrbAZOxvV7x/vHPq2VLeARZNrNkE+I8Xar0HKzO5lGRVqjprGoF8mPCaNj+kNU7bFJIE2rwvTLw+wtybZ2YuLu0Lk2SGi8aLpiPZ0wflNDVxgyf+RNLAPt/3dS7ba/m/UJ9s1iDOdDeK2+DsAYMIhfAZJTGFotVOZGdNs69O4/FuAWNPnrOdUEonZx3rQYVJyNnc3RTm5dM3CcVLwuaPD4b7aUqcJ6n3SbYXHgKvBl1PSSlhS/qdCJZ/mWETJ2UKBYsXZx/WJGWZMspCH1lItlhvvlcpQxBFQiPorIxO+SIvPlyti6tU7ZGMDTTFHExQqdJvRWZpCiSab3krfSa3PDQoalCErvGyDJbNaGN3y/4Uc72ExsVwSpHkX3JhNwkSHPKSA/gNQoFAT2/9HZ6USkQmi9jszK7R2iQFxM06tFa6nj8a8QTHDmB3lKXPPylkepon57pcFEh/JsofFMJmdjaBwyoaou2RA88NxNzwtyB1xfV8KcoR1QCdZ
- entry: 5
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 2}
  - {type: ClaimMade, seat: 2, claim: {id: claim-5, name: morloryar noryarjor ulralbel}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-5, count: 2}
- entry: 6
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 2, claim: {id: claim-6, name: verpellith talsorash norpelllor}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-6, count: 2}
- entry: 7
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 2, claim: {id: claim-7, name: norulcor ulgorel corlorsor}, coins: 2, passage: 1, narrator: 0}
  - {type: Moved, from: supply, to: claim-7, count: 2}
- entry: 8
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-4, name: yarduntal kellorjor jormorsor}]}
  sealed: 9XO5qN8irsa83kBG+7lnD93DWaP91X30vqy1zJDFRx/ANjM0cSe/pzj2OmdVaWXrp0LUsv1c1WUhj9T5TCrWlXS9w3TF0fO73H/VTN+ouAbeOk84qCT0l/qqKknO6KZ8PDX6JRT7ziIqeORmRaJlE///MDCgJAZ6grvJXM5+VX1NDniZEw2O7AEKr2KRCmfEIRWPaGW7dxLJFHkzrFfqhCT3x4BFiwYtDMyrCdPmwmlVO2O+KS8auru3XkyLcEPg+uND6T5eVvQOeRRyOEmXFFUaBaipHM5RFlUjjDC3lTfgSuzj/Ushcj2g43mLIApmR4Kmg439Y1Q7f07ufYxxKbw7QlGoSUkhm3KeSHoIGPR2NHB44YL074XSTaO7lDQI7FUzV/eXTZq1Zzt005clzQTwmqAoeQ9b9YV9gOZTP0+wIECc1CjdtHLT42cCT08+dZ7Q6DtoC5D0uuobKNpCZZwayDwj9OFGCQRMaBvJlnppzRrdpKvN5KQ1fflq+2V821TYAiixWIQ0AGgGCnKj3pCU+WWx4+ukEVVuS7jiQeg1m9BUECgSmMKWOKa38nvsV4xmSvrKgGjMJEZwJZsrodwlahj6h+LeqWkTjkwjx1QuYgGwQksq2nE18652NL7OfUU5Yf/JhPAK/KXWFZbg+mWT+zTg+Usdx+H+w48JQyIwrVdJRGgea46i2hycT06lhO48rLbGhJCPqDSj
- entry: 9
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 0, what: their coins are divided evenly}
  - {type: CoinsDivided, character: {id: character-4, name: yarduntal kellorjor jormorsor}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-4.secret, count: 6}
  - {type: Moved, from: supply, to: character-4.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 10
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: quenhalpell ralnorkel kelmorel}
  - {type: ChapterBegun, part: Laying the Foundations, title: quenhalpell ralnorkel kelmorel}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      ralkelash oselash kelyarel
- entry: 11
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 0}
- entry: 12
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 0}
- entry: 13
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 3
    seat: 0
    text: |-
      raljornor bellorver norelral
  - {type: MomentOpened, id: 13, seat: 0, active: 0, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: morjorjor pellwynjor pellhalhal, value: null}}
  - {type: TraitMade, character: {id: character-4, name: yarduntal kellorjor jormorsor}, trait: {id: trait-13, name: halashpell eldunbel mordunjor}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-13, count: 5}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-13, name: halashpell eldunbel mordunjor, core: vulnerability, coins: 5}, made: true}
  sealed: kDmpSQBtcBYCwyUBxL6ySILSqwNrc/RZ/CtzMqC861qubmg0BaoWl6BtcDE7dOlKoLotY5f7scrmSDV7oIXEXtVVSzsIVJHsEmFVc0cInO11JJ4uvXvyas8DhJKuadQkHQLE28MoUXUH2jDE/nWx1ZysDdmnO4S3cA24zF/0Ge7ECZjxqw28lPSz8y5LfBrkPNUqGTzCjDkyyDWAwKGGRNA8meO5eJf4Kr3e47rEjQ5rj5SizXPWMTLWzBt16C1BIAqz/BYyTmpoXuiQ7cA7k8NfYinHWgk0pyKqU65bGZsF5wphBtIKIBn+4Edp2osqkH+gVio0FmF1bkXWuWurG1VtyMHThoZiOCmiph4kVXsaixnjDBuabKSiu760Fk8jdr2zUxsUxoZgILRCrrbBtZ00QMwS7tRM0/stMGLViS0bK5AhTXVGH+3/m4LXqywaUzkKi17LfrWPM3xi/kVBtRRsLxMDjBUcgdXKXgkljT40mlvW3TXUolGmlSy4RZdJStDXuIHpbhe5Op/kWWpUF7TXeeP2lcSyIHoQ4p1SgilQJYc0X4/1eC/GK9EdUSW7hEpnZPp5X/iSiEcEeevmyPd+0yrrXbtj0ujOiUbGtgSO2pkQGWjWI1vq+tntvQJiJZUZEBHJp/9T6sfbBz9XHsR42iHeF5RpsCvTLwO/iV+03K0++7hexTtvsUNh1p5SK7ef7+3YoBsTSx3c
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RollTimed, later: true}
- entry: 15
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: morpellith ashhalver ospellver, value: null}}
  sealed: 49irmOc3vv087ELFVydWN7mqO2a18gH4ggxrS0zQVSiLGrESAlKPmzcPF3ib01f2WvYhkb/1+OWUh/NRFlib22vsoCeP2jQI/olG7sjbksvk+KlXYv0x+exRP7HoeXiGWb4UrWfQsznETv8A7vQs3096OoXxAKbKkcQZ1ZZvnvHYC3F7mi62NjAAitUVVYPUZmf4Y3xcO2nYTRMw6zPEXixWhwBX3IcxAlOFYVcCLww4lovB46DDHDzr1ZBfJDdM7u57cazSbBEWhqIpKwFU25KtCvH2oGkdwdfuxHapgn/IdeHdqRbjt2FR9fSYVjPGtqCmqceie1dsIprCiMM4L80U5UOz+AwEcSxBkRwgSBnX/W4w2TWoDHKBuse2BFRKLdvEcvhCXucjjPbQ2AhYtg6UsNEnrnaUoBeY9eYtaJQxIM5swgrk1ugkeJbCknfPdbrUbpQ+nhMRLAS400tSX5g3xhLmFK4ABXpnN03l55eAvTbDekbo9iUZbH+38SmSZ1/DFS1Tprk1EdC/CcgBtnYjPaCvFYnCIP9yua52C53fYieSBZgw1r4oO090G9ytnV1WLfbhZwqLyfT5npj9TtwEd53LmJO7/l40es0mcFPLuMbo2UckSYYy62mqtoD9DG3mo72h/EpyyweTA7QhPR+bBdc1gNw8zOjlXH0N8dV2PabOctAFvwdhtogw4ndOZtO3rQ5zYufa5PtN
- entry: 16
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Corrected, seat: 0, what: yarduntal kellorjor jormorsor (Cat) norulcor ulgorel corlorsor, was: 2, value: 2}
- entry: 17
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: stake, author: 0, text: wynithtal elfennor coryarral, value: null}}
- entry: 18
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: stake, author: 1, text: sornorgor pellpellpell talloros, value: null}}
  sealed: GlFq97O08sdMg8cbe4Y7DyABe+hCyA55ckrgO9mcPHHkaOdIXVY+3ByU/sf+qOc4mvXFtJJm54rJZs9iOStO46mV2DEfWpdbgjmMBJh6qXbCC8a8en22sOW6KQ1k+HW/e6FVg1wSrx3Fa74Snx4c+qxC37EGv5m1FKBKnCte8mh+2n1plMKGzcIhNHq2upUoB0S4qyX8164ORTVFY69AnQYkvKOgBo4JodwTOOLL/j58UyFigtQzAmYtVORdsRb7pYtn7vGcmbr1H7ce5mYSm+OTOHHbQ7/HiIppBpjWRWeKAXuxHH8sqPMhJn9BwxeFqHoNkUpv6b5EtRsqBNrvO7wZk2GB+OduuvyIcL1hQVPooPLuXGqXFP1p7Z2TpmUH65InQGOLBOKohmFUKLTCWbkVlqRh8BXe1rPVfdXQU4qu0cVp802DYKkHCXafmvOQkUINgU8eBAi1dLffDrcpsymfw+mehJIhcFnwkfIgEIhvgwzHrbAwCT5nQfVAwedERFc7hkMYjPiXf8SaE7ga8v6xFNXNjJmyo9t79wnh0RT1VDwICv4RG08D2U/lHw7FPW/XR49MLGgXNIdatFyxEHfrS638OCCLe62n53b0D706cqGS/uq6SsUzsvmzhne0nNVN2NMh172rmWdpTKOZhoTb1yOixOFKlB3sKYuTtbvM6m/z1gOvg0lOffywvl5Xyt6q3qYvVX4VlhPI
- entry: 19
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 1, entry: 18}
- entry: 20
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: stake, author: 1, text: morvermor pellithver ithdunnor, value: null}}
- entry: 21
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: A3, kind: achievement, origin: stake, author: 0, text: quenmorral kelfenlor ashfenyar, value: null}}
- entry: 22
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: RollTimed, later: false}
  - {type: Drawn, draw: 0, sides: [6, 6, 6, 6, 6], faces: [5, 5, 3, 6, 2], proof: 46a17d701e17d2cccd57988277e998a48ad475f4b88f5dfc3fcf9a722a81628c, commitment: e9e9e33da08547ad48c7cf2c0ce21c67d375e6e7bbdc9cc0e1644d199dd5c377}
  - {type: Rolled, dice: [5, 5, 3, 6, 2]}
  - {type: Moved, from: trait-13, to: supply, count: 5}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: A2, value: 5}, {label: A3, value: 5}, {label: C1, value: 3}, {label: C2, value: 2}]}
  - {type: OutcomeAdded, outcome: {label: A4, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: F3aPtOcG+toBVVUxByDZpmZ6sdOahRpYNC85RLhEZd7mrbkSXsBegCEdyDYvoY2K4RdZrB64DoYxUcOcVExHjtwcLOQCrYshdE776RHDbZtk0d6ulNcDJk/NEQYDjhJmDXdfEZ2rE534RPM7Uu1u7zhdyWmU5tFKDBdJpkBOjb9V3LXI93a+VDFLAkhvUtPkQNnhfXGovfiqWhMEu00JutlRMXZ5MtNscI1qOy3HzvNo4HBPP4bNGDau2CbC6lSpkMHaCKsYpqM1MvDalO4A5hKeEJwXlbyR9v40+ja4iYYh5wPwSNwJriBUit63V3XdKyyngaEhSy08POlb/a3waMJ1pl8NwkLKef8LJ5QyYtOxjBY4iaYng5TzEp+2nX/EcIgGVge9g0ZeUH/1fXORNPKyO1xKAcxYTJpi4WHtBu9rvwLLOkbZwOAhdOxnveFHuq1DT5eifwHzRTWNydTwiZKuBGZEtApU+VgrzV470ufQVOniywmCe+Iz/GKpTiSy3F/y7BEBWeaJXgYIwtZpZ7mmsmYUWby7bDR/PwG5o4SLI+cSceN/OAC/MbKLuj5lYIQbHtsm2j+2tyjX5tTEby882hA9DTD7yAH/HlEWTKuDL5kp4wFo1ZWCOWjL84Y6Fsq4n7EWgdIaHU6vw0SvDV8+IotIsRUZnWi4TQTwgJAksbOJYT/8i353NV1Ot4TZNXJUzeNRz77k8Rnh
- entry: 23
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A4, text: kelostal elgorbel corashel}
- entry: 24
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Left, seat: 1}
  - {type: GuideChanged, guide: 2}
- entry: 25
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-5, name: morloryar noryarjor ulralbel}, coins: 1, effect: {does: set, label: C1, was: 3, value: 4}, how: ralyaryar fenjorfen mornormor}
  - {type: Moved, from: claim-5, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 26
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 4
    seat: 0
    text: |-
      ellorbel talfenyar kelcorbel
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: morjorjor pellwynjor pellhalhal, value: 6}, {label: A2, kind: achievement, origin: stake, author: 0, text: wynithtal elfennor coryarral, value: 5}, {label: A3, kind: achievement, origin: stake, author: 0, text: quenmorral kelfenlor ashfenyar, value: 5}, {label: A4, kind: achievement, origin: bonus, author: 0, text: kelostal elgorbel corashel, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: morpellith ashhalver ospellver, value: 4}, {label: C2, kind: consequence, origin: stake, author: 1, text: morvermor pellithver ithdunnor, value: 2}]}
  - {type: Moved, from: supply, to: trait-13, count: 2}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: yarduntal kellorjor jormorsor}, changes: [{name: halashpell eldunbel mordunjor, by: 2}, {name: halashpell eldunbel mordunjor, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: trait-13, to: supply, count: 1}
- entry: 27
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 5
    seat: 2
    text: |-
      verjorcor dunhallor ithjorfen
  - {type: MomentOpened, id: 27, seat: 2, active: 0, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: yarashral talelyar gorcorcor, value: null}}
- entry: 28
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: 2027-03-02T00:00:00.000Z}
  - {type: GuideChanged, guide: 3}
- entry: 29
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: yarduntal kellorjor jormorsor}, trait: {id: trait-29, name: rallorhal ulelgor ulhalhal}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-29, count: 5}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-29, name: rallorhal ulelgor ulhalhal, core: vulnerability, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: sorashral halquenquen yarithmor, value: null}}
  - {type: Drawn, draw: 1, sides: [6, 6], faces: [2, 2], proof: 8906ca6e37024fa48011f40d9ef62c95197b60cfee63032149e990547e046f5f, commitment: ba062666e1225cb7a48faf22ec31dcd3f93b1a230f99e15f86b3948e9d465777}
  - {type: Rolled, dice: [2, 2]}
  - {type: Moved, from: trait-29, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 2}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: sorashral halquenquen yarithmor, value: 2}, {label: C1, kind: consequence, origin: stake, author: 2, text: yarashral talelyar gorcorcor, value: 2}]}
  - {type: CoinsSettled, character: {id: character-4, name: yarduntal kellorjor jormorsor}, changes: [{name: rallorhal ulelgor ulhalhal, by: -1}]}
  - {type: Moved, from: trait-29, to: supply, count: 1}
  sealed: oij8PPzS/Rr9Lhg0/o1jzJKgKrk5oRsYZZsilI0GuetAkWqeoUC0fqmmI1m6lqGMsfVm0me2TqMEOZPm0uOhGEF4mlSyZ0j7t0Ov5rEPWzNkxxzAQHhmG5mVF/doDa0s2nghIGXfVniNJWU7nU7PlNCEj9hWTNegd8kbVrydsULI/PXhkdL/VnfOVix5T1u7SEpFNHKffJdWXm9YwiIjigenhMXhDNEcQheSdcAAWyr6k3N6Q1v8S1u4YbhbWUh+p5HmOGKsntK3cIQmP7OQptbuF07LnL53wdseIfs4yuFcbHoM7nGDaWI7z+mWuEsDp9LSt0IPeXYOQJwyQuEJhJZrczwaJ5CFPjIy0D3eUgwypBljgntj4hQYduucU7j5xV7gzFvArAbm8APv0JyTQAmYleQseqbjd6cnRLjdbW+189Xvn/0ESC1l43LBZ4Qydz2m2/QsaCy0jBkOeE0ZDP6Go8mHlNeaBRrmw6/Y2/Lj6lZiAJCXIwMxkL8XugoSA6NWGdsBilElZbUo8l6vnEyEucngsrdU0WddSNWpKkcs1s1Oyn2Uk9M1xjmW+0ZRpZlZR5sEJineLCoH+88yfH9nM0PA4g5OYMIHLlq1rIWg/M59Q+/HNS2i6mKW97X0DxBUy9yKhcBY4g4bt+pCGlNGCFMFan/0r2PItnwAKkU4YGk27Qk4AvAuREttg16BX8BTIQR41IAz0SsM
- entry: 30
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 3
    text: |-
      ralashos gormorpell fenelpell
  - {type: MomentOpened, id: 30, seat: 3, active: 0, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: quensorsor lornorver morultal, value: null}}
- entry: 31
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: meet-30}
- entry: 32
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: null}
- entry: 33
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
  - {type: MomentDropped}
  - {type: SceneEnded, putOff: true}
  - {type: SceneCalled, number: 2, active: 2, guide: 3, mustReveal: false, surrender: false}
- entry: 34
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: yarduntal kellorjor jormorsor}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 7
    seat: 3
    text: |-
      jorjorlor ashnorver taltalsor
  - {type: MomentOpened, id: 34, seat: 3, active: 2, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: kelveryar talverel pelllorel, value: null}}
- entry: 35
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-29, name: rallorhal ulelgor ulhalhal, core: vulnerability, coins: 2}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: talbelnor norithmor quenpellyar, value: null}}
  - {type: Drawn, draw: 2, sides: [6, 6], faces: [6, 3], proof: 43a239b12e9e89feb61659dad074d44885a8e3700319c95bef177d2cff0e4199, commitment: 1aae4443e88c4569cbd862f2d8a695b0a1a6e8f22415e8976f0f75d40116a178}
  - {type: Rolled, dice: [6, 3]}
  - {type: Moved, from: trait-29, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 6}, {label: C1, value: 3}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 2, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: AfLtQajydLtAGa+phoFHVFjcJp/qZf7t0bLrkW/TNrI9QyxxkzpviEddmScYdeVuhGaqRc+09tnCT1FQHHQqO7Pe0i9ioiEYiRlaIvgF+EZZfCcDz6VWJcWZkEBBte65cIumRjqu4p/kIi4zOLMOU6fIl8kYyGDCFjibqG3w9jeNCdAMD6gfxugwt1QL9DclVRVMG/Dc4WvPtx+Qu6J5mqlXb2L0sguWUnMFb4sskCS33lJv7MmSglq6ANDH7gUZnrj8jUqArZFU8f4h+mSfQ2ALC+hVleDx8yWT0W/A6CZ3p4GrdOXU6u7rl9NRDplJ30rRGu/QDI3AWqBZGgdFPYQL4Xo2CjvI7hCkB7U3raBhxI7Nk5eXjYqJOfB6FFZOW7cDoqMfOcLl3cbjSVP9+WufJXXYe8BelhP3CGFtx6NpQndxlgwbBiKK0l/bNBG0xwyWKNcOvNdNpFEm/Ri36UFhn38plxlz+NssBUkBTFbeztWbLskkIbUtI2y+APm5F3h+7EEm0AWbHOFY7KwCej23Q5Gpx5klpR/fWFfeqTxye0ptiFhWNOt7mYEuLdsg0jkuPdHGkn+2yIcIwUr/JrdEaHvWlvtAfwVUrZLogMbpPgFB7HRrpWg31y0KO+HmWvVBIayqSEI11tLSzIUE7fD0/IGV7SVq0Pn3ZxPp8xjlSq6OU6Tawu7n4+17bq2fNXMXzl83TOT4C/4y
- entry: 36
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: ithralnor elkelnor kelwyncor}
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: talbelnor norithmor quenpellyar, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 2, text: ithralnor elkelnor kelwyncor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 3, text: kelveryar talverel pelllorel, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: yarduntal kellorjor jormorsor}, changes: [{name: Reserves, by: 1}]}
- entry: 37
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 8
    seat: 3
    text: |-
      ralosquen quenkelral ashbelash
- entry: 38
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 2
    text: |-
      duntalith yarfendun fencorhal
- entry: 39
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 3
    text: |-
      lornornor cormoros pellcorpell
  - {type: MomentOpened, id: 39, seat: 3, active: 2, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: kelgorcor talsorkel raltalbel, value: null}}
- entry: 40
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: meet-39}
- entry: 41
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
- entry: 42
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
- entry: 43
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 44
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-13, name: halashpell eldunbel mordunjor, core: vulnerability, coins: 1}}
  - {type: Drawn, draw: 3, sides: [6], faces: [2], proof: c508fd93741b4c014e2ba829bb9efc2686c6f457225a1f761cdbb583ea78912d, commitment: de5f7a593a2cd5cff3359d633e157347dfdd859cbff7ab67b2d0ad929c098d71}
  - {type: Rolled, dice: [2]}
  - {type: Moved, from: trait-13, to: supply, count: 1}
  - {type: Assigned, seat: 2, dice: [{label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
- entry: 45
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, outcomes: [{label: C1, kind: consequence, origin: stake, author: 3, text: kelgorcor talsorkel raltalbel, value: 2}]}
  - {type: CoinsSettled, character: {id: character-4, name: yarduntal kellorjor jormorsor}, changes: [{name: Vulnerability, by: -1}]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
- entry: 46
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitOffered, seat: 0, name: jordunral sorveros fenosver, spend: 1, hint: halgorral elvertal ashquenul}
- entry: 47
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 3
    text: |-
      ashfenquen jorithhal dunpelltal
  - {type: MomentOpened, id: 47, seat: 3, active: 2, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: wynashgor corjorwyn ossornor, value: null}}
- entry: 48
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitOffered, seat: 0, name: lorpellash jorkelquen ralgorgor, spend: 1, hint: quenulos fenfenjor corquendun}
- entry: 49
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: 2027-03-02T00:00:00.000Z}
- entry: 50
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: yarduntal kellorjor jormorsor}, trait: {id: trait-50, name: quenwynul sormorpell ithsorver}, core: vulnerability, spent: 1, coins: 3}
  - {type: Moved, from: supply, to: trait-50, count: 3}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-50, name: quenwynul sormorpell ithsorver, core: vulnerability, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: wynulgor wynquenver norithkel, value: null}}
  - {type: Drawn, draw: 4, sides: [6, 6], faces: [5, 1], proof: 68e50f8d42839470db0fc3957264bf8053ea978e406e9e34860e723528aa01b4, commitment: 6fe29497c285514e7cd925c094e3af8094ff159ecf51d78763c9714800f68885}
  - {type: Rolled, dice: [5, 1]}
  - {type: Moved, from: trait-50, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 5}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 3, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: +GTSk8l+gUevFKm77YdUljDPy7eBQThjhMscOQ4mIAERV6QG3NivvCCucZ+4KLDXC0Zi62N8qF+xRHqFRsu3W+pgVyIs51mSEbgTD27VNNNh7BBnzui8vJANllWKgKqiXMiVh9CZ8jaGin0foPRG11c5q7EqgekP2HaOAKXqLhgkt1RNepxt63j0iMq44pLP8hOWflUu4J3znbheAJj0ot4BJzlRAzt3B2JJAzvCeWW6RKE+1WhVgwQ5PJcvuayg2EpmgRziYdfMVcGIWz/BtveS44DiwWZuMnR9PcO+D/AzZWHSaP2GdCyOIvPPIPbhIeZ71V76/9P6zsBmlQFZjG5wHIjXC40Qhn/NqQNnEsRZ+0zW0KPNMpmio/eO/62xh/8SwDII/fJ+AtwrPmVzuSjdv5q6hnek9l0+TD8m3VSXEIgZlM0Uh28YNRTS8LjBFoOjPlE5LBsJL3Q+ieWVQ3eFesa8rm9/Ddpv0A9ZJuPRWW+ISV7ytueag/KmAB8svvFCv9dryUwUFHiqxLkMjJLidw9qz98K5Z28LMGdlCxbkiM2dwsMGsmhWQNF+DCBqTKfpH/+9dh6k7hlagn/YJkt2HQPYzxwmUResMKeSMsAzS+uMq5DJfZ79sM7u3tYs/BOipojT5UnkNXhycyhJ3ZKnSgFYoFSXRNfzPValqXyZKyuYFlFoNfPTBFRz4UC4S8901ry1o1+1mih
- entry: 51
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 2}
- entry: 52
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 2}
- entry: 53
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: halyarnor halbelfen halnorjor}
- entry: 54
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 5, sides: [6], faces: [6], proof: efffe592ed79ac374eb5853486bf4af3da0b680298bd2b489b99252d1cb5848f, commitment: d1e3bc8447e67b9334ba128727a4793f3ad0e3dbe0e574568cb12aecee5a9562}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-6, name: verpellith talsorash norpelllor}, coins: 1, effect: {does: reroll, label: C1, was: 1, value: 6}, how: ashbelul ithdunral norkelos}
  - {type: Moved, from: claim-6, to: supply, count: 1}
- entry: 55
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7, name: norulcor ulgorel corlorsor}, coins: 1, effect: {does: set, label: C2, was: 3, value: 4}, how: jorhalhal duntalkel lorpellwyn}
  - {type: Moved, from: claim-7, to: supply, count: 1}
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: wynulgor wynquenver norithkel, value: 5}, {label: C1, kind: consequence, origin: stake, author: 3, text: wynashgor corjorwyn ossornor, value: 6}, {label: C2, kind: consequence, origin: bonus, author: 3, text: halyarnor halbelfen halnorjor, value: 4}]}
  - {type: Moved, from: supply, to: trait-50, count: 1}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: yarduntal kellorjor jormorsor}, changes: [{name: quenwynul sormorpell ithsorver, by: 1}, {name: Reserves, by: 2}]}
- entry: 56
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 3, ask: scene-2-10}
- entry: 57
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 3, until: null}
- entry: 58
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 3}
- entry: 59
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitOffered, seat: 0, name: yarcorcor osfenhal ulgordun, spend: 1, hint: sorkellor ulverkel kelralpell}
- entry: 60
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 12
    seat: 3
    text: |-
      ellorhal yarpellos morkelnor
  - {type: MomentOpened, id: 60, seat: 3, active: 2, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: ulultal dunverash quenyardun, value: null}}
- entry: 61
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: yarduntal kellorjor jormorsor}, trait: {id: trait-61, name: elkelyar wynmorith kelcorquen}, core: vulnerability, spent: 1, coins: 3}
  - {type: Moved, from: supply, to: trait-61, count: 3}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
  - {type: HoldsSet, character: {id: character-4, name: yarduntal kellorjor jormorsor}, holds: 1, gained: true}
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-61, name: elkelyar wynmorith kelcorquen, core: vulnerability, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: kelquenwyn sorjortal kelpellpell, value: null}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [5, 6], proof: d204b5dd0d1abbd242527345c5c5e61fe295004054f964b6d58455476e8ffd3e, commitment: 1df36b9159d03d36ccbb1181affe38a3beaf57a59f368489c54858309d68a2e7}
  - {type: Rolled, dice: [5, 6]}
  - {type: Moved, from: trait-61, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 6}, {label: C1, value: 5}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 2, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: bWnihZkb0JHjm3r4CrcCaQlU7ONhYbIA4UiOIb4C/dSUE9PSasUvhUvWxHK6RyIvHECvSo/RI6gdsyIBV5BkOIXsrCnk9wfK2qXrjbWiWkHvqkzHVrH8wigEm6J94iX9LjBtyKjSSoIvTOCt+GeaDYP4g/bgzJNvuzmaY11xUPkk/1/vjMaiicNPf8RD1GghSMpO9QJ923Mgwh5+Kn+DZT1w74HJE3AVbiJuCAlIfqTh2bYak0SfTEjNtGxV9rVbKTj8euxcskPnDF68pmrWc9QrHnmWDjuTiut9zuPPYbwK5a6vbjl5cT3Jbp3aNYqmLvzxXWzmAkOh2rGT2MGVezhlR9ERJUWmS1Ejlcs0xId6jYaRZ7H82+PBTI8e74XiF6yFsbuFXzhq4/MJ4VxEqWn9EF+q8ba7Gz89FU9yKymBZA9ypAuJMuXnyWUkYV4DV8t/n4lGUgBNRIQ7nm0RbYYpPCCfhdQuN2X9y+fCUBziiUTYVKzRmz2M58bxQRlZakrk+35jwM0RSZZo//htk/t11KCFwNlbICh0QsZg+7ek4WplRgUR5pMZFSqmxm7Ql5LnvXf9X7jv1cjfNv/bThxQ+Yo+3jsyx4KkEeY+hcN+ue5exvv+BJeMdCE+P+GDZW7eKz30lFXVTaFi+aLbPJ4eMlIEsxtlyCRqkSTury/nXyriZkhKfmTsa5OzNMEhRLGqPYVREtfGkSBM
- entry: 62
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: talhalwyn elyarkel norwynquen}
- entry: 63
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 64
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 3, author: 2, target: A1, name: kelquenwyn sorjortal kelpellpell, gentle: false, why: loryartal sorquenbel lorjorel}
- entry: 65
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 2, target: A1, was: kelquenwyn sorjortal kelpellpell, text: osashlor pellossor dunyarkel}
- entry: 66
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: 2027-03-02T00:00:00.000Z}
- entry: 67
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 7, sides: [6], faces: [5], proof: 7a2217a21600d1d6ce023f9f6d1608af0d791340bad30e74151bb7cdd5608112, commitment: 593bceabef24d6db907d3c281d45e1e15829ac12b542884f44f2b46e081e847d}
  - {type: OutcomeAdded, outcome: {label: A3, kind: achievement, origin: claim, author: 2, text: yarduntal wynjorith coryarsor, value: 5}}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-6, name: verpellith talsorash norpelllor}, coins: 1, effect: {does: add, label: A3, text: yarduntal wynjorith coryarsor, value: 5, rolled: true}, how: gorquenpell pellralyar haldunul}
  - {type: Moved, from: claim-6, to: supply, count: 1}
- entry: 68
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 3, claim: {id: claim-68, name: verpellash morelnor kelulhal}, coins: 2, passage: 9, narrator: 2}
  - {type: Moved, from: supply, to: claim-68, count: 2}
- entry: 69
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 70
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 71
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 2, entry: 70}
- entry: 72
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 3, claim: {id: claim-68, name: verpellash morelnor kelulhal}, coins: 1, effect: {does: set, label: A2, was: 4, value: 3}, how: talverjor quenulfen keldunnor}
  - {type: Moved, from: claim-68, to: supply, count: 1}
  - {type: Passed, seat: 3}
- entry: 73
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: they pass}
  - {type: Passed, seat: 2}
- entry: 74
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-5, name: morloryar noryarjor ulralbel}, coins: 1, effect: {does: set, label: A2, was: 3, value: 4}, how: pellcorash fenosfen oslornor}
  - {type: Moved, from: claim-5, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 75
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 3}
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: osashlor pellossor dunyarkel, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 2, text: talhalwyn elyarkel norwynquen, value: 4}, {label: A3, kind: achievement, origin: claim, author: 2, text: yarduntal wynjorith coryarsor, value: 5}, {label: C1, kind: consequence, origin: stake, author: 3, text: ulultal dunverash quenyardun, value: 5}]}
  - {type: Moved, from: supply, to: trait-61, count: 1}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: yarduntal kellorjor jormorsor}, changes: [{name: elkelyar wynmorith kelcorquen, by: 1}, {name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-5, name: morloryar noryarjor ulralbel}}
  - {type: ClaimFloated, claim: {id: claim-6, name: verpellith talsorash norpelllor}}
- entry: 76
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 13
    seat: 3
    text: |-
      ralmorcor elnorbel norelel
- entry: 77
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 3, claim: {id: claim-77, name: fenpelllor dunwynlor belpellwyn}, coins: 1, passage: 9, narrator: 2}
  - {type: Moved, from: claim-68, to: claim-77, count: 1}
  - {type: ClaimFloated, claim: {id: claim-68, name: verpellash morelnor kelulhal}}
- entry: 78
  sealed: Lq8YWi2TMYI8dN2HrWla83tSZgB2ixcmJKyqUFfrHjEm3fIN1kSkGYoR8tgQY/BiDhopTssYkYvTbbrpsyS9IwdPFhkAmvzqkDc2H9+hg+7jWne49uDLdIdZafxbvfGc1VVk8y1WFtRMFCOB6HSJeHpKmbRpaN6nWDQyuXDADSN3zEWvIHzSbgl0JfbicpVmjTnGefTPEMgLKyiZcldPJA/aDKftAgZVgvfYEs12B2hHO0B9P4xwDlz4ryGKBEvADsbgrifp06c7FV3eDWD9cbSiU7mr/pVa6Nmzv3K/pV3oiWTOSW6dCY1CAOGCBYbO7k9k0Mt/gpb+kcc6SBf4L+73FkDKWosU3Q3SyYGbPqk/jWQpwUroWVNUhCvmIF5raT52cR0ng3c5GtbduLrrccEQN2PSFlzQIcAKccdTEN0No0PoimdE7/BWNQwoFtqBQ9UYiCN1c3FLfgxesAGId2NvRty9GzhjcsGsAIbnJ4auH59UOTbcb6P32helPMVxl2f/yNNcCpjTm6Z0WIzxwGR0QoW1nDYdabnKIOBKXGPMpXVQ5fk1sggyPUgI6nuG47KGA/H0pRoYoFr33M2BCOGxj9w78KqNESgwvM/sDprxNWnfT2Fd8E3buol1ENdh7tmuhRXuIf7HVd3YuqB6TXqQi5YO6qi0wa9EeyR2o+vUun/smb5J0AOopWPD9qJZ4Z3BxEbhpN8V9B0P
- entry: 79
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 14
    seat: 2
    text: |-
      wyntaldun lorbelquen fenashel
  - {type: Readied, seat: 2, ready: true}
- entry: 80
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 3, ready: true}
- entry: 81
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 15
    seat: 3
    text: |-
      ulyarnor quennorith elmoryar
- entry: 82
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 3, claim: {id: claim-82, name: verulsor kelgornor soryarmor}, coins: 1, passage: 14, narrator: 2}
  - {type: Moved, from: claim-77, to: claim-82, count: 1}
  - {type: ClaimFloated, claim: {id: claim-77, name: fenpelllor dunwynlor belpellwyn}}
- entry: 83
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 16
    seat: 2
    text: |-
      pellwynyar gortallor pellyarjor
  - {type: MomentOpened, id: 83, seat: 2, active: 2, character: {id: character-4, name: yarduntal kellorjor jormorsor}, target: null, holds: 1}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: lorquenquen gorosquen lorpellral, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: yarduntal kellorjor jormorsor}, means: {pile: trait-50, name: quenwynul sormorpell ithsorver, core: vulnerability, coins: 2}}
  sealed: hCTTGWodskoNnNsrLE3OG45cOKs0REKxl9WPa5Lu3eW4Xyv8h1X29RbIabcRQwq2SeP5pNL/sV7JkU36yzeLDfR9qU8oVVcWwOaTeltz1z3VBQZTRCfIGG/zQeWrGSvv7E2KVfwctjcQdJh4Bqsa5bWfWyqrbf2vwuITRnAHc6cToMK1iLy4gWYmjzUwFbmqi5fvE9qOpSBm3o4BvBhQQdIZO1S8AIljoSuLbZ9S5U2+2SE/MOWCeNciGbQIbl4Uil9zE6MYycQoO+JdCN0AjBM1eDUZYZaH8fRFg2E2gUNiXaNxunJKM3wEBbJHk7aL+4JTGt+nOIUBIF0ayIDnyQtLgYQOUQcFix9QjYNkTT5dOyVcsCS83gRCyToqr73AZ/f3CR2D25RWoUuOlPwlv7KM9186I3KvxOgRfQGA5E/oIEd1fu0c32fqaMPgSG/3DX1VZD6Bkgrv93cQrxVe8zePUOkKLA9CnNJ7g+optnItRIcgfsFZ0oCM91tUwaR/eEKJWQC8/NGUDUYcGh40Wzx+aDVEzpySO6vYxzTxbib7MnyBCtyTfazqW+JpSrTW4M8CA9fxCxnYf+0XPd62/vtQDbBpn84mcSIuxv088n4XO+yg2KmgRVQMTC3eGcngBzC9NTYrFlm3GZlNxgApiRWVmHJ3qiBeBg0647IqrZ8vmeM2xL4vvxxpvDBdxAOZwpEx28CX+PRgAce4
- entry: 84
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 85
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitOffered, seat: 0, name: ulmordun corwynyar lorpellmor, spend: 1, hint: ulquenlor sorlorlor ashwynhal}
- entry: 86
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: pellultal wynkelel ultalbel, value: null}}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: hold, author: 3, text: ulkelhal eljorkel fenfencor, value: null}}
  - {type: Drawn, draw: 8, sides: [6, 6, 6], faces: [2, 2, 4], proof: b5a0ff67de0e009dc8af503829246ecd2c77ff2fd6c6c6b3a71d6f8d29a71403, commitment: 7683458ae6e1357bc20597a7522f002b8ac03e4ca1bdc0833e87101967d9a908}
  - {type: Rolled, dice: [2, 2, 4]}
  - {type: Moved, from: trait-50, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 4}, {label: C1, value: 2}, {label: C2, value: 2}]}
  - {type: RoundOpened, round: 1}
  sealed: 1rXBLkx+BsImTrdoEcLSXRQkuBy1rTkmSxhOkbwhnPyO0J6iOG6eOn2RPR3svcUNH+dllnFc95BzkLU05L9lMmy8ABJ8ftJHJyz8suiwQUaZTi1AB+QGQsQ1yJnu6KJxpbXSzivs4R8cpiVOV0Dxgyn/9RDa94DRo3dKJJiuiG9Vxud6B581hxNZFDiHr18lRtrsm3rZ5Qy9N1D5owMWWgliKVaU4tQGtrz1VHvosycs/VxAGPnxJwrnawsaqblc+4mcpmrXdsLOkdcFbsjQGnM5IkEJS3pdqJ50djkIfZA3Xna7H1GCbAjuJDDAKKJmWF03LMON6D6Oeim+Iu/IwP7Lc0ga40JloTsgwZkJYua3SEN57Jy8dKBm47dD7IE8UfEGvTHCITbDrJpybBelpeBUxCT8l0WmHtZyLq4hJd+C83bYGiJ08eSrINMzK60lvv1/36iJFEXdRPUrkEv+ZMkxbleaUvD8j3UTMSeopfsVNpflNvDHIgb0k9yd+zpXRUX+/AlXoDE3Q96sfc21yZAZskhmI510sycmr7FGP4zXPiHCC1CKfkOmt/v2wahqYaM5HSE8HD13KlKwlGu0sBSyQMXWlk1wnn7RYN/NPKAYz1zn4yV9sXs+us1liQMEPS/vNeTk9lgQUx6GfaMd8D2fkDHU8UFwyD4NDPsR5S3znitVbc/VM1NOS8TQkXoMe7s3TEI2jbm3ixLt
- entry: 87
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitOffered, seat: 0, name: sortalith morkelkel quenmormor, spend: 1, hint: halbelul quenulyar yarlorash}
- entry: 88
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 3}
- entry: 89
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 9, sides: [6], faces: [1], proof: dfc4041ce63289559a88fd8a7fd9b300654362f5a31611eccf9722b32df98eea, commitment: c46b12900f0c4d2f7bb0eae1f50b3ad3f9d8ca26b9df5c7e10c4cc318e2faf73}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: claim, author: 2, text: fenverral wynyarfen ithgortal, value: 1}}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7, name: norulcor ulgorel corlorsor}, coins: 1, effect: {does: add, label: A2, text: fenverral wynyarfen ithgortal, value: 1, rolled: true}, how: lorulkel yarjorsor osbelith}
  - {type: Moved, from: claim-7, to: supply, count: 1}
  - {type: MomentClosed, character: {id: character-4, name: yarduntal kellorjor jormorsor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: lorquenquen gorosquen lorpellral, value: 4}, {label: A2, kind: achievement, origin: claim, author: 2, text: fenverral wynyarfen ithgortal, value: 1}, {label: C1, kind: consequence, origin: stake, author: 3, text: pellultal wynkelel ultalbel, value: 2}, {label: C2, kind: consequence, origin: hold, author: 3, text: ulkelhal eljorkel fenfencor, value: 2}]}
  - {type: HoldsSet, character: {id: character-4, name: yarduntal kellorjor jormorsor}, holds: 2, gained: true}
  - {type: HoldsSet, character: {id: character-4, name: yarduntal kellorjor jormorsor}, holds: 3, gained: true}
  - {type: ClaimFloated, claim: {id: claim-7, name: norulcor ulgorel corlorsor}}
- entry: 90
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 17
    seat: 3
    text: |-
      lorbelfen mormorral dunsorlor
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: consolidation}
- entry: 91
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 92
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimTaken, seat: 2, claim: {id: claim-68, name: verpellash morelnor kelulhal}}
  - {type: Moved, from: character-4.reserves, to: claim-68, count: 1}
- entry: 93
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: their Claims stay as they are}
  - {type: Readied, seat: 2, ready: true}
