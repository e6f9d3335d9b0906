format: 1
game: annalise-10
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
- Dev
settings:
  secrets: own
key: N/cAzJbaCZTncURMvia/fLu3BhIzn9CJx9Kg8MCljwC8tua5nh2DzyJ1wkbSENBNjbyJ5s/opJ3MA83ECZYW9ntSLgJKy8XW2SjuIcIJoBepRmcZrZDQCE/5wT8R0VW+wc99vBWTf6wNNR6x6uw56ydCMFwYygA9haRW7rFrPoY79b4Ez29EUMUb/wCwttnLj0UzvhuVn3IsWhw8+xgAh8edYi2rNHdvmJcixr/TkincFAdCIiHEa9YzlrIkRxrSV4hEE3n0CBSBfDUuN5toBA40AjApSW1Su7WFyGl+rRaRNw5fKc5z1Q6mlCx9tfhtkRjALcwY1gc1ESOUtjaECPvP1aObyMp3BuhonuTkRjYPRjzXYmZUfT6ACE5h5iRt7D76OFfD5Pgmmh2SAv3fEfWbhYf1z4to1lwMvvoOM8+SEfgBJtp0JLbCBDAak9Sw4b/Mady9n+SeIJiS3Tad3Z7n1KV/3kFmyH/SlfOlG4s9UdzEz/J+ca3J1F+ugsAGyZ0SR1C7EMsl5ILTOrUqm7REdk8MALvVu6VruWqgWy96t29x0gEr3MtGzCZgvsQ+89ykT1V0E2ImzUDcaKbQJ9ivdY9wzJXcmJ0x143bhN7/xhGJXXBLFjsDrLQf4ACktJm3apU2Wr2POq2Vmao34y1nyn5M8LmmtCH+mxnOs3pPxwTv+6WfbwOSzpnEfSoj03JRwQYPA3b0d9BX
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: fbfef9f0dee59f4a49754b576f47fb1cf1962aa5a4813ac4e66639cbb4b61be3}
  sealed: 65cGTNlVHst32SpdXjnLD9m3GWufO7eXjNgpw38oZ9wdd+fh5E02AlRJkJtJlplovAv4/VCQIYhuk5n2oSPWHA9EjpjeecBl61OHZzOpTW3KJrRqXyuxWXet5H6PtlRVpruOtyxw0q4yCXbLKx6mwuysFY0U3TkTfyosVRtzK4jLTQQ3Mcr1uDAGeswq8MY0ytJ/emrXqslgsnDeAQplyvVHVLLzLSfgR4+Khd3FM0T4MPdaQ8lthPmiLKf0KteqOTEThDQ07mzSXymFhk+hAzHuoZhb6zUC33hzk2VK/bMKD0dzQWUZMymYqO287h2Rv1fW33dXUTOEJlm86JTUG9snD/yL+GafFKJwQ1xWGkoCcBMS3uy+EZwZ/9IeOMEnbjKX/Ub3kBn+61iuaKtyyUZER76h/Y0l8nmb866yHZIqrmcd7Wt1N1KdcCjO0il9juGEBB4o1593K6ooCsd7hVniSriKuhE683y/CgAMo+i+F3Q0r/byp7T91kt/grf2CvvKQ50Bp49LKedjlO5FdHT3Gz8jhCf/kGZ7ok0zhxJq1sgKIahH+p+A3ygi4WRG4sgluc1JM0TCP+ro2dWE01FWJNnWiPD8gxXTO7c5m9mLH+9ixvOBK8g+1uXKN6sowkJ6cesKSt3Acg5A47dNR36bXZDdJB7P6WnoOraUwnJbfk+hpsSwqPmV4JAEn4VSqTpm8EO7tmijMHbb
- entry: 1
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: ChapterBegun, part: Discovering Characters, title: quenfenmor verralith sorwynul}
  - {type: Introduced, seat: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, vulnerability: yarlorbel sorsorfen osquenwyn}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      ashralkel ulsorash sorralbel
  sealed: yav1rQz0H3aR057H2BLGzjebOS9oVGqYicP/oMYS52FAEoV524+09CpnoquHL+U4cqIs+8+kpB2j49Z+Lvk7qQ/qXiniB5DdxL4Bm4qrI95rnxeYthu7VKni20qqIScLq9gHsI1kmj67JDm4qnvPubzBpuNDyd9xBWIUafgfDm3jy4t18buqYE0T38B9AGFO6xhOjTFgE7hnxnyVmdbvXLnxMeH9S69WwUCWd8D7HXRbjxoSaaqBMP5fFN/mpUmdF6BiKm0Hd1RaXXphskBAlh6CQmhD5+8GdmOtrUs5NMHc2XcVbRXi76qLDSrQtGPJEAYzCSqFrRPR7kNa3vO/WTcorSBSMlVym9hjDowQqXDc+9sgKHUmBm9vc2IVVx/EmEG983gmKmYUq3uD+bqkN5R/wqe0EgmWDz+dm1tdrg7jEV0a1XJVdrhRTToEJf4XdW5j4SkWiu+ZdnWnqGouS4a80lbZUUePZ3iZ0aTTKGBcNE8EtizbE+iEa7g/CZTM6fS4cnRQ7WpWl0ynPWkKSWTSPQHgB15yBQCy9WuqMWg2I48xtv9H566Nk3MIZCqM1sJkQFl3/fnIMDeQOmDWpCpgjENIGo2lltkEleV4CKbZ8AhAnEbJxXzSQbxTzt99rFKOoEF8T1166/C00/Ug+1/DL/jLxqIE8C0AdieLvqZz+mOi1h/h5qM+/VEcdfbN0d6VwKKzPyijlf4V
- entry: 2
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretOffered, seat: 0}
  - {type: SecretsDealt, characters: [{id: character-1, name: quenfenmor verralith sorwynul}], from: own}
  - {type: CoinsDivided, character: {id: character-1, name: quenfenmor verralith sorwynul}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-1.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-1.secret, count: 6}
  - {type: Moved, from: supply, to: character-1.reserves, count: 3}
  sealed: 0rbEz59GKksQ8s3/XaTi1uz036gn8eyxzO8dk7D667M/rO0L+LGgVFcsQPZLMHIjCBQkGJCKZ9PHJ+orgua9S/0GjHRz9OS54rzf759jX3ZwEpOF2u/tDynaCpmThr3x1BAu8eCBCJOwTVgMjgPUCgwCUqmCAnOfotGPXFBmv8nzGuamfJ91yQaLN/mOGUgOqu7zz4pEAQK58F3i2mljO6wrmT2ENE/2sMA/wm01yO6eWu9VC/nEFCtqlYsoP7BFyWT0brArLCYqCSgtU7IHYRaveFyUF8XIA8NuQwakGId8m1l3RpaaSeVL0GUnMjFPCa0G0Laz8pGCZINLPHoSL9yUiYMfyOveIyvY5edFgi/GuCLoakIkDEkTBTBd9RTJBRELg3ODTZNWfLzVsLe11jha1/70NUkf9Dyhxera0ZYGYB1bUV3VJcdQzTbIFAn7mwylUHDIWrcHN6O4oYQRwlUTUhlmD20jAX6hp6V3kADMPrX8yWVUbT9oR1sV03v4uTS/XBsXhuWp4+rVioLQEz3HyINZVVcdbMoRZ2+z7kYaEaIVFxIDloCDZRdzocq8jrKz1eAsL5ChRAAI7lzW2UcJUzjijCKIRSdtyAZQdDjPoMbYAyyJgl8x+Vu0CFpQiUN1VK3TUh7e5Dg08SIc+7QRANX8GmQL9PdmHLDsSE4l+I6hFXvN01WYkJezpdYR8rSjWY+nEpWlFuws
- entry: 3
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 0, guide: 3}
- entry: 4
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 3}
  - {type: ChapterBegun, part: Discovering Characters, title: kelpellsor eljorul morelhal}
  - {type: Introduced, seat: 3, character: {id: character-4, name: kelpellsor eljorul morelhal}, vulnerability: uljorcor osfengor dunnordun, relationship: ululash lorkelsor lorsorkel}
  - type: PassageWritten
    passage: 2
    seat: 3
    text: |-
      vermoros oskelkel quennornor
  - {type: SecretOffered, seat: 3}
  - {type: SecretsDealt, characters: [{id: character-4, name: kelpellsor eljorul morelhal}], from: own}
  - {type: CoinsDivided, character: {id: character-4, name: kelpellsor eljorul morelhal}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-4.secret, count: 6}
  - {type: Moved, from: supply, to: character-4.reserves, count: 3}
  sealed: y6UmNxebn10IrGCbjK9v0yf3DyFuyBcUDIZglPu5uuV4M84mC9PC4GLvGrWOppAHqpUzaUe9+J3WySbpueWNkkmNgaSGUaEjuYl2EGNpTRlySOGhwzkrA8H9ohem0qsXzpNSQ7Hd/Z/AU3UxbMrry/1uF6UvmQkGWamdF2AngvjpV7fCVfjbUTOo7b+jz3jbtfqZDbUp3yXI3C6kkWMWAbhrRjdDSH64TMtCkBAV1V1zQHCK4xJzzhNDWjky/gcF9VsoMv/cd0zNoVP4OKZJmvKLvAW5Nkq7ICC3JPfyQWnBbtAFQUSCxji2Nrttb1qAsry2XupKy/ksfEwddFIIPxgDEdRX9QE0J1IKvRXDRNjUwAxUmm1eSRpPQOkciIAwNEnYnI9Lt0c2awzZKNdIGv2rh0Js6SsNstuZ44pSM7XdjFzVEZqbo77i871Ce4XkdLpTO93/7Hj2b+gP7XuZLDO5W8r1P0t9KpFj/W0TnxuagXMSYi1a2it1egn/7fC06EdISPx/w+XumCQ0A/grrrZCdXZA4vc1aIVdvN42x3xAP1CX7wdGFgGEhxrUVrk5bJ1Cw1AMWRTnr502sO9rcrLSvapmqCUMw4o4l3sywdOqlRyIOT058q791AXoa1VE0NGcs8ztnMeH4hvF3859A8IOePv1wgJIK4wyMf/3DeoSirjGHFhdnyA0dFVwcJb+w5cflEMlN1m8fN2t
- entry: 5
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  sealed: ASkDatWK9RbkhKryxcAw9EG0DcutrIeYPcbRCoqExO/K/RfxbolCDC8UyXrmLCfShulXnxemOFrlZaFXFSK8EwW4qcunPrdpmjCxP/zqdGJH6uKYqMQAhsUPe4t43Rb3MFnELr5GLtfYhjD26ekvb/6cPfbExKJRZKcV3+PUX5zghiHSmR5sFxTDt77rpUR27UAGDfh8ilgRuN457jzKCDQZasU7id4SKa+3dwRqQF6lXZXbx+LQrzc7rg0f3YaA2xN9bhnHkszU7qh5bvRAK7nLyxmZZzP/9Zw7pCgVP0zOAe/iF0tOwJii87vN5gCUxosbcQpeWdJ+bnvMwog2M0dcMQgR0W9w9zVACzM7q/w2aqOwhlBn8Qgp3u5ixR/6Ac8+mo+N7eTE8Tgnzw/3OAWGuLceyhIc/6wsJGceQ8eah4nAMEqogbAXRzMl8WcZHxFss5gtbAOjbQt4eygzyJG6h2Stw7TvzP7pUX9szCcOCHpM7u6js+ow6XaJn+Z73sXmjG2auCLNeogZvrlNR1Wkrr2MhESe+3Zb4JHiHgqZrNki+PXUpmrEfXsRBsiGzDUfGprf5c6HZlTl9rENArCgiYL4xzfjQDEQZVAApxQHTmiBHIgM120r/5wccIRfuqtRMz7k/jTvS2HmhbBjtU/crs5BOwfuv00g4IeEGzXvHSn2/dkV2/MdwiKS0qTR3EjgBj8sux7jv2hF
- entry: 6
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-6, name: ashfennor ulosbel raltalkel}, coins: 2, passage: 2, narrator: 3}
  - {type: Moved, from: supply, to: claim-6, count: 2}
- entry: 7
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 2}
  - {type: ClaimMade, seat: 2, claim: {id: claim-7, name: fenwynsor ashosith fenyarith}, coins: 2, passage: 2, narrator: 3}
  - {type: Moved, from: supply, to: claim-7, count: 2}
- entry: 8
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Discovering Characters, title: ralyargor gorverwyn lorbelcor}
  - {type: Introduced, seat: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, vulnerability: sorlorral sorwynral gorulbel, relationship: nortaljor talelpell ralithos}
  - type: PassageWritten
    passage: 3
    seat: 1
    text: |-
      jorithcor ithyarcor ashlorlor
  sealed: tERLHQYOLwTCptSQET9PDOUs8+VmV6U3YmfphZDsB/IcdKyqjh49L0UMixN30EM6xLbsTN6/dQ5Rv4xDolybGRAEppHNWBuqn3o5MrG8kWO8n89vsVo/8/rWY6tWK57k3SxePIZFGrYTTcTjwnXKzlixhrOZHOl6VmVSclMDqw0EF4gvIddxZd3paYKjIOwqqq/UvjjkUicpwUV/YEJggo3HqDk9FY5nLpCqwPfDgNId2rPe5leOfGKYCqRvYMiSYmDG4HLSmAb7RXZ5wNwCyZ/XvUiryRe6oOFGBZa+kLeLDsdFzYxWORaqE8720W50oAWbv8RH6Sz19eQufXvfy1w6wO8aO+yMFVw7ew3j2HIfbAkRiLddQ6aMII8fFW6I+v3bWGaFe/dzxiuw5uBry0ZV4GML1ZI+onE1lK5Lr0SNH3OvUcmABeqNFH7/hnHqvbp3OfWn+uLD6JwfZwwh16PFPbfYcHMGH3HkuoiDP9nMC5+Mje5DkcgiGKV9wttRQ7Kkq1/pqgWnkef3hd3N7ywjOLiurcgNkA/yY7WCIlB2CsJyw3Z4ZLnsXCfy6SO5rpOOdRzH/x5jmipiva9ZVetUZH0J0+DtxUUrw4Es3tu351bVsdOatEMBR5Mv4Vv2ONYBiMUbqvmuQFQCO99WePBigjoD4rCPWXzkIFpWqiPNS1m16/XM3okfXDr61eJGQ08g3eQHaAeUgVA1
- entry: 9
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Discovering Characters, title: jorcorith sorulbel norhalyar}
  - {type: Introduced, seat: 2, character: {id: character-9, name: jorcorith sorulbel norhalyar}, vulnerability: ralquennor lorlorkel kelbelver, relationship: fendunfen elwynral ashgortal}
  - type: PassageWritten
    passage: 4
    seat: 2
    text: |-
      osquenmor lorbelsor halashhal
  sealed: 3/QShDL04zAMqV9uMsaCL3aN7PZdYS6h4+59x7xJNio46L7tiYWeIsho1yyl+xbo65JOgcWXZrZ4zSIzAxZo+KxK4WLgc4ZNV8/i/p3AOoaZT95m2eGcQ/Lv/1XEycMFO52AoB7FfkWHeFspyglNTfOgiFA2xzyH2b/5OtOYtZevhGgbmyUtvlV6nV14va19V3bNh9kSzxokNyg8bCsl97/aI4JPJlpLi4Dn6iJFwrrLZP12wdxVlkpB/d3y0g5q4C7uALQPPzfgRDe5MgZG57txkuGIYh6lpK7ySjPOnbKnYx0kB7DU/9pqmxUdssjiF6hE81dKp8u+NkuJ/2IGbBg5EA7OW3OL7YApKAeGmzIt3V6WUqPQ7EtdDWJTgSP50S2eRPGXTD69BTawXipBzpomP6N77wt/2M2tWF/XUk5lKkPEGT6CKqxPM7GcgcSCuaEYjywZUIjkTe8XepzXwHH4x3IIJ7y3M6sRpdJ3bx+VTJgZ+gy4jBhCgJDMU145Yu5dAsVExlbs4f0FDAoQY65Ki8vZ3a2SWYpIKFgKc6z5eKWm95KM2HH4FPp7O+e0i4CNTYhCObLUuM6Hf+qsdtSVumc1A0r1KhS4oJZOY2lLHhELhTQPaZws8UN5lSDa0t5svEzmuavK4cm6T+LPHojXhvs2Xiim28qNxeKv4cGSH4qScc6G/GSTyaJa/NnrcsOlTddSJ5Q85g49
- entry: 10
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 2, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}, coins: 2, passage: 3, narrator: 1}
  - {type: Moved, from: supply, to: claim-10, count: 2}
- entry: 11
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretOffered, seat: 1}
  - {type: SecretsDealt, characters: [{id: character-8, name: ralyargor gorverwyn lorbelcor}], from: own}
  - {type: CoinsDivided, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-8.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-8.secret, count: 6}
  - {type: Moved, from: supply, to: character-8.reserves, count: 3}
  sealed: RFn94sT1xyQczPwd5pG8blmWJuz2T0AsDWprOlSMoH1d56I1l9RjkGzZyblfiR89w2hhz3S+uBFquzeBA49pj8k1YIWih//K3dIxPTHX3K/Vv0cOWuLbXamWe8d5FMkqkqtbEfbPHrdNmMYlM0CWRG0U1ar8deCV0JeYV7oE/fNrLn6tongoi132RwnpiluyKsdD51DA4go/EOjB/ICbrkqYlZ7IF/QZ8O5VassT8GG+N5YAANl645mPkz+pdPScuBzl5lv6zqP1pKccI7ZNm8fLqATCT6Y53+u9nCMZ0PgPaRGjRNnJAcFbC7FeNqzA3qjaaw9fyIMWBRXsmkhiaWitthPo/AmIcx/PKDupsJeKKPobawnbDSjTksNZ20EdNAgmWIdAj0WZXuYh6i6ztbpfdJ42tnL9nqaOkG+R42Q38WHuMfJcz0AgOf3VaXDyoBBAnPahHF87YbPPLk9GylFhTH3lmmFakAKbUK1g0DhqHMmeu69aLLJjj+VNJVk5jp6OOp2YUX6zOVrZIg5VZwetTh7gDxqHkcup0PxqQuWHM2KdFn8n7/7+JZXokCiHU26eujFQf3aNxaTyexhA2JJH+OsZ7VEsYa+5ju5Tno1jmEqO5pLTrgFUeycuqQ4SV9mgeNVnZTMxyThEbOOQVGc7HYG0IkEeq5z7TAnVka7BHcZISbBV+baL5gNLFdY58ZTIZBNn7I+D83c5
- entry: 12
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-9, name: jorcorith sorulbel norhalyar}], from: own}
  - {type: CoinsDivided, character: {id: character-9, name: jorcorith sorulbel norhalyar}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-9.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-9.secret, count: 6}
  - {type: Moved, from: supply, to: character-9.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 3, mustReveal: false, surrender: false}
  sealed: 0r5kvP5T6WW6tesIsXVsjaARzV98COGndciVbXCa8JbbYtFUVaAYPF0vWz7s2OTFj6njhlLpzs+TyW+5IRCYqH3ioHu5DDW2fmKUB5RsIIG2x4wnKV3t3uVmzoGBybkmlBfE8pWK2zWbH//AlKr5d52bf1Wrrby7ypdsTavLm6aROI5hF7NMWnPMs1qv+lue75BaKNATnDMRyWNGDwV7LVYlMnsXjD6hQfH4COkU409T9xaoiqLg104z0dFlKxTEYEXPjQDPUjA4NTiTBTp7nfK80sprwbiBFyCzEpDAGcmep5eU+392LAmlPBsJUem5M6sjZmfK38Z73XctCxPJjiio3dzv9H9Juuy4wdDErKtEi0af4HBKdU+/ngyQS6kMEIA4JrObX38UINpLDAI9CBhvzYZGlNMYaBWAkH2H2SlvJAJbXvg17SL3KWMg+DqcWDkrVxiB9blOs2WjIw2PGgVKKoyBTbQHNgfiQAaJrhmrGOXz1NYPrpbeDUpJ4nKQlgrlApzk7wrpKTAaDR9+5Shbq0A3nSMuOyBjJlEFc2CUszpr60aUY3w45NoggAqYyQuqq3lnS0jxelo6DdHUWRAzXIqCH/rsTBBfAV74Zj94AhvJ7hfJMKNfR9Hwi3NYePOjl5FRuIfzEfY/qIoC6H2Olw7pCpPOuY216b35PcsFvEjWffOLEcZHvhM+yNkBgiOQIoHT1zh9nO6J
- entry: 13
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: quenfenmor verralith sorwynul}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 5
    seat: 3
    text: |-
      ellorral sorquenpell norwynkel
  - {type: MomentOpened, id: 13, seat: 3, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: dunverdun nortalral yarnorcor, value: null}}
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-1, name: quenfenmor verralith sorwynul}, trait: {id: trait-14, name: ashlorash dunwynash wynnorgor}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-14, count: 5}
  - {type: Moved, from: character-1.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-14, name: ashlorash dunwynash wynnorgor, core: vulnerability, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: pellithel ulfenjor yarelral, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [5, 4], proof: 1377356ed7314038fdf1826f4c8db41722b7250891a46d1adcc1013b4210b05a, commitment: aaa52550f9006a880d7b9e2d32ae34c9c2656c8908dff1fbe613e360174f3c4b}
  - {type: Rolled, dice: [5, 4]}
  - {type: Moved, from: trait-14, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 4}]}
  - {type: RoundOpened, round: 1}
  sealed: fULkCnzQR6svR2rxTBgWQKEHiYnzy0e85Es0Fwo6wT6Vars3JhbLiic53Kq1CE5dcjZCLNWcZ/U615/xE2z0AGj0hO2X8AhRKfbD6OkQBEjk/R5OMJrGcrb6dQo2v3BJhhGO/yG16lE7i1zUdNyIHa118l4epgSKfz/WOZa9bYct3WzgKwnrwcEvF/2jzCpJUu1iO7KKjnKAS8loW4HyC3727501eVIYDS7OE4O+GLllx34T0kSQ4FJk9zOxih0yIYC5VY/lYf6AzYTC0MbV9ceVNklY9zaxJk/ii+WR4xsMnifGYJbUnAi/X054B2xovKpKxWX9/7JzzCUiQn6URlDoLdkgUmLlLOytS/m7BBBuxz3G+HaF5FD27dOysfA8DfeUQdwS5KHm+KjOtOAVWEZnwn12lUtsigOetkvmnMbJj7IvIoC6AiZw5tJIKDGkCJLbeI5vfoOyoX0ix69OkZ1q4hHN05jKtv8v6fYV5KblblKBbTZXx5yGdDluxNHX82gUt4T9YlPnReg4U1swR2NiVXVHJHs1QLleCxxEnnuxKqZwXRbFBQl5rX+9JJnexx+SXfZ3wd5TfXrf+OXz8RMpipg4A8wk4TPFkgeco0tTBOJGkZC8++CZbxscYwsjfu7tXo5Xd2zB15Z532V1iyn6D3eyLUdscQYbrPp5xna8uOhlQ0xWFc6AZoE/VG9iLVA81qWnttCss+RE
- entry: 15
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 0, guide: 2}
- entry: 16
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 1, sides: [6], faces: [4], proof: 9a5880cd4d961db71c204ac5221c56c580d57eb90c345e496f6dbf4b23af76e7, commitment: 2750e30532f497a7a07e9041f33426fb6c91e9f5ef3b0b594afd5564868588ae}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: claim, author: 2, text: sorultal lortalhal mortalnor, value: 4}}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7, name: fenwynsor ashosith fenyarith}, coins: 1, effect: {does: add, label: A2, text: sorultal lortalhal mortalnor, value: 4, rolled: true}, how: sorpelltal veryarhal mornorul}
  - {type: Moved, from: claim-7, to: supply, count: 1}
- entry: 17
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 2, sides: [6], faces: [1], proof: 57357b1ec1d5f8be6422502577ed922374877489fcf9fdcf4a6aa01f1633d9f2, commitment: b8a66bfd806d80b579ed0f50848c8d9006fd384d08502d6eb61e2efa0af5c710}
  - {type: OutcomeAdded, outcome: {label: A3, kind: achievement, origin: claim, author: 0, text: elquenos kelnordun eldunwyn, value: 1}}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-6, name: ashfennor ulosbel raltalkel}, coins: 1, effect: {does: add, label: A3, text: elquenos kelnordun eldunwyn, value: 1, rolled: true}, how: verashith pellithjor lorbelpell}
  - {type: Moved, from: claim-6, to: supply, count: 1}
- entry: 18
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 19
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 20
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 0, entry: 19}
- entry: 21
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 22
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: RoundOpened, round: 2}
  - {type: Drawn, draw: 3, sides: [6], faces: [5], proof: c87dd63385104ed26e5a4e2562378cc741a5709f8950558201c4c5611c696912, commitment: 9d81d3688f3d8009bf2d9896c53843cea92ebc5bd3fa3aab35daa842fa6912dd}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-6, name: ashfennor ulosbel raltalkel}, coins: 1, effect: {does: reroll, label: A3, was: 1, value: 5}, how: quenpellquen lorjorul talhaltal}
  - {type: Moved, from: claim-6, to: supply, count: 1}
- entry: 23
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}, coins: 2, effect: {does: set, label: A1, was: 5, value: 3}, how: pellkelfen sorwynel corsorver}
  - {type: Moved, from: claim-10, to: supply, count: 2}
  - {type: Passed, seat: 2}
- entry: 24
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
- entry: 25
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7, name: fenwynsor ashosith fenyarith}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, how: morralnor ithdunith norsorith}
  - {type: Moved, from: claim-7, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 26
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      verquenquen fenvercor ralsormor
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: pellithel ulfenjor yarelral, value: 4}, {label: A2, kind: achievement, origin: claim, author: 2, text: sorultal lortalhal mortalnor, value: 4}, {label: A3, kind: achievement, origin: claim, author: 0, text: elquenos kelnordun eldunwyn, value: 5}, {label: C1, kind: consequence, origin: stake, author: 3, text: dunverdun nortalral yarnorcor, value: 4}]}
  - {type: Moved, from: supply, to: trait-14, count: 1}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: ashlorash dunwynash wynnorgor, by: 1}, {name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-6, name: ashfennor ulosbel raltalkel}}
  - {type: ClaimFloated, claim: {id: claim-7, name: fenwynsor ashosith fenyarith}}
  - {type: ClaimFloated, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}}
- entry: 27
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 7
    seat: 3
    text: |-
      pellashwyn yarnorsor yaryarul
- entry: 28
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 8
    seat: 0
    text: |-
      vertalsor fenlorral veryarsor
  - {type: MomentOpened, id: 28, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: fenkelfen jorralos morosral, value: null}}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-14, name: ashlorash dunwynash wynnorgor, core: vulnerability, coins: 4}}
  sealed: RhUR6g8xbnd4cW4W2V7c5kwF6IXR7xQjq1RiJ4WfWavfH+ZeaIaXxtTPXh9hpWCPZql5xi9dJ8vzAd+lspYjSn8VWmt6qPyqp3fcwY7mcrWWIfQjzPoOBIKXNoMxNKYIujFoTrgWvsRMwwPv31curJG78IDc5S5/TNgOsoqafiRKPF4xIZ81IkFgTlVFhCKD1MZUS5zsq3H7GaYgUsZjiUmEw971795xHskwFIU+MGulmS2GQl4nv6yqhlZqbRFvQ0gun/hKrVQ6Baig7eyYFHQQ3DGDVYwU0ukTAzr/EgDZc12hslgmtlS7EwQrxWRdq12gPlcO/CW/f0rqCYYOcZZn0hyWh2XFP4H/Zo89z+1UN0PhXBhS0NQpvad9kGxMg7FACS1zW5knkRse+s7RUaVDezaFI8NXR7KE/pQ8YDf3paEgmH55vAAsxs6MhHcxREHsXuiPa2aPSD2x5IweieHT8rxu7FA9yk7/tbtOPCZvWJTJEGssxd/r7LDx5iuzk+VAD5COIdIZi9hwNpcBSs1QcEXb26bS/l4LQmvIksXCxsaidFSxL8Fb+/Z1+kyCscYxap7hLt3iwF2BCTWuwD53g/yvNh5QI9CZu5VWrbhBppNTgdix1mLmk7kU8kvohOadwGLIRhPpqidXe/KPJPRT0sTEfOlQYqeNt2+KuKnpFerp7X+pASpPkD8qXT9R4gUaqqahL+kNDMbI
- entry: 29
  sealed: J0SmeHmklSM0Oa5ZcvIbqb+fx0+C6YEfGYXlyzaGHgLf7dkrKtG2jajwwOnq0iG963X27EbHO4ZE5nSY5XeCx/PEacV422APFEPHxqOpfsJHQqeKFXRIGw5S/FTfYdMjEiy7cUc3D/CdizaYyPO+cVrvMRyrNoHuNawhsmnaBD9GjWO+oU8lujAY+PHboC2hqu5pbyHgbkaxxkEOotehiw2t9KP+JlxRv4VSPUfBmnhFTuJqmQOh8u6nXgmlEfwowvxHZbXEbeNCLYEtMvJZJguryAT+9c7eyTQUCRrP47VytZHdst2AOtA8/xnR1HZOyNE++yF6GMV1pYyIkFQ1OBAaJvqeCOui235eIMIb9y4gEkYtVx7lVOSe2FNT4XyNySGObqw14KmpYm9fStu8xPn1cLuNt5HRazng7Y1vqTen8U1Bs+m+Yz8eOSOlxmRLsDxBr6zubKR1rPyb+0JAHqRYbqHDKEvKOxp/h7VG92PnN4E3PDiYechWJIuu35i+kKRtB3Ocb0vtq5KwjeVQQyqJ2J6G/SCV3VOALPjqx9yzqjgTNgzCuRAdMhYU7qQre+lEyg/1ue3hqieznHGsu+Kxy8ih3k5z5gn16H8m8Jt08kHZe9BFlX7cZ9k578PaA481hHNPrTdHPd/+aWxxPrULfS5VK55AwIa9gXwrFY5lq8Pmq7x8Iaz22QmmzDl/Byvp4HlGy4VPMHVO
- entry: 30
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: pellulkel talashcor wyntallor, value: null}}
  - {type: Drawn, draw: 4, sides: [6, 6], faces: [1, 2], proof: c7d5933886704354705951183c87e83034d3e94f9c01de5a4d76255edce9bc96, commitment: cf0189e34d7c0f56bf8450e28fbf6853a0095e454783b345d66f10251699b900}
  - {type: Rolled, dice: [1, 2]}
  - {type: Moved, from: trait-14, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 2}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 3, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: klA7rGNnUty8Y/eUULZ66+wnDsTiKxESnx2/SyJiegKFbySSBk3qfrbKwRPpLptH0WFGa8LEO+my+R/+dWNwUYh9ak+/MLvcSAC9Yhcht614oeYLU+xKnwjzmKVk2ihCxgSgMHXVDy4Y7UNPfWPE5A+woYFIBm9Z3F8xIA9FHOaODF/u/Q1aqby/CFD2f5maZowM/GsBUl3unlvDu3S8yvdCeJ8Gomxp/5Qryhbhhl+jDjoTDMnZGdxzrDKIdX8iZBmEKuESawX1Se81E01ljE3HGe0s+kZw1S0JXiISRPY2F0stw5sAwhtGOil1OeaF7YmLmjmAm5i+f1QQDyu2iN9F3RT6fzqSr+uD9cpmwDN5/F0EPtbUkO9HGmnQ0TZx2ZcCXtbGjRIYb3+kui4tMQfiSkpW243Bds7jqWZFPkz63H4Y9ZmRoDvn3uuqV8sCtAMbzM12jXkDTjoiKVOZ4lOMYBA5X0jYSTPi0yvfiuwZe3NhuvP6Z8w5tgUIWKcDA5z4lrdbE5G3GhY/WfAQut3/gdZc4miVjstpwcQJk+aOFoLzoOCYaVdz/aBGXx1NGZnWhPVNKQOCVGMxHwsrwulreSsM1Bup0YqbQ3WedQYXj9FwIUx/n0M4linIIjfqRHu6MBQSG1LJM5L1WrxFUr4iNyoTIMWbtzx2HDhFLaW3FfsagwlUEuxe6JZYcwl1OSMEPoefRzNff8q1
- entry: 31
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: belnortal haltalfen corquencor}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: fenkelfen jorralos morosral, value: 2}, {label: C1, kind: consequence, origin: stake, author: 3, text: pellulkel talashcor wyntallor, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 3, text: belnortal haltalfen corquencor, value: 3}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: Reserves, by: 1}]}
- entry: 32
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 3
    text: |-
      verelash yarsoros yarcorquen
- entry: 33
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 0
    text: |-
      wyncorul normorpell ashelquen
  - {type: MomentOpened, id: 33, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: morgorul yarjorver goryarash, value: null}}
  - {type: TraitMade, character: {id: character-1, name: quenfenmor verralith sorwynul}, trait: {id: trait-33, name: lornoryar gorwynmor ithultal}, core: secret, spent: 2, coins: 5, hint: corfenkel jorjorgor corkellor}
  - {type: Moved, from: supply, to: trait-33, count: 5}
  - {type: Moved, from: character-1.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-33, name: lornoryar gorwynmor ithultal, core: secret, coins: 5}, made: true}
  sealed: 5z7rlJLM02daGYpNCVB7r5osMxN84fDQVnRAN+4IbqmwIHxWAbEut0DwYLDsZURsrlb76z0c3Rg1VRTY1FoNwb2QXjDKfh95ZpTpJJQVd/w+fV5hw4INWbDBPExZZLN4hok8bSSi+xhbRNOEfxzYP7HqJJAI/5uGskmyROP8k+Yk2HwFcPkOfhUVBIsTEGSzP4X88xOIneeBpTFGUM6Xhp6GYiumX9ZfMPCnaY8uDBiWkLzU6kU8O9pZkyaVvJ92YxRW4etEw5kqV0xYEDsSUcYJVoe0dKEyH3u5k1UBg1zEWQT9lOHvVtxlvTUc5X62f32hkNd1fSWFqnieiAtBT75Og7n5L06g7RQs2i8IE3hMxa+SVblmLkjIgFDIYDaNQatVerKeL1ZjLsD4NexJNgBndWaexTdgtbMJ6EfQJoRYVOGxsGRLWxxDDTgKh9U+m2FtONoTlK5tDMjaC4PUNtdjtbBi/0cQo9YjlHwmD8VHCaCiE6krp30bMIJs64iWcGJg+76oERpQCkBhXe65ehK9Iuerp/6y/PFteHeGJjED+o6kNqoNvmjeq7oEDCYsIXzlDkmtdrhdW93J7xrkL2PPvQK5cIVqWz1SrW64k/hCoo1LHFa09E7iUkX23VOHz1nHbRP6OorCiBF8ImHajHAnyNH4BlM+kURvrEd04uVFjGfmdFCEmuaw6+dQkwSeydP3JontrvpwfYUq
- entry: 34
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 3, ask: match-33-1}
- entry: 35
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 3, until: null}
  - {type: GuideChanged, guide: 2}
- entry: 36
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: joryarpell lornoros osdunjor, value: null}}
  - {type: Drawn, draw: 5, sides: [6, 6], faces: [1, 3], proof: 0e294799b6aef987555df6425094376624fdc809daacc7f8bb2909eb17e5c160, commitment: b26e7b703d455f11ba31b044d97fc3ee82c2c316f91dfa566ede5283cc2f31c3}
  - {type: Rolled, dice: [1, 3]}
  - {type: Moved, from: trait-33, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: 6ViR2k/DXnI2OeljxTfi++h9oUbhb1UWK6pJ6QZWG4/yGAAB6VcSm5HjqKd4fYhbn9+v6IgOvzT2/1MApSwl/DpAMJC0X7gY1XLG9OMDk/9Kg7IYgt0jLMBNg1vM1Zlxv0QpqoZXsoAFZn9wyz/gsh2EFHRpewj+MnTknasppLHBOgaQnOKymLiK0HEdIw4+cqpReeqXUID6cAYJZ70zPsXK050mQ/4bi1gwrgfBC8+QepqbBHd5zmgyMkrSNAgXBAYSe/lnln1kgrqQdnHZmL+n13OgiYcEbd9Jj33y7Amc0ztkCwYpGFDjzPa8nIQTYfvWWH+QN6qGe2nb9uZ++hwBFk7DMl0sI4d0OVxR8/A2fs6doum0WzQFay1O4Mv87qhS6GJaDZylIpzJ8sgXSraElUZSwyo+At0zLhbNJ1R/XtPo2AaRYE3FQXR8G7Da5CVGkOGLdAiazLOyOL0IH0U+dyCJRjpWMpM8/oWSa8pIEw5eVWLLxKlMGsw19ihVcGqGu+l7/0ajUFjNDqWUcpGDI4Yt3fzYXkMzTpq28pKZV7iNL++xvAq2iqjVkb2QikvGpVMzs+ObUs0xlZjNsG4a6rZeg02StF3pnO3KJqkWmmFVXnDtDmwkTpIEquaIJKgD9sHVF7Q12xIlu60pkXbpMdKZO9bRPLghhlAXcNX+p6OLrAA7tZv3GHGVOccob7g4YQSqQU+UpqkR
- entry: 37
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: belbelmor ulrallor norulith}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: morgorul yarjorver goryarash, value: 3}, {label: C1, kind: consequence, origin: stake, author: 2, text: joryarpell lornoros osdunjor, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: belbelmor ulrallor norulith, value: 3}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: Reserves, by: 1}]}
- entry: 38
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 2
    text: |-
      gorquenbel beltallor duncorjor
- entry: 39
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 0, guide: 1}
- entry: 40
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 12
    seat: 0
    text: |-
      talralgor fenostal belyarith
  - {type: MomentOpened, id: 40, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: lorsorith elelkel fenulkel, value: null}}
  - {type: TraitMade, character: {id: character-1, name: quenfenmor verralith sorwynul}, trait: {id: trait-40, name: dunlorral wynwyngor dunfenbel}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-40, count: 5}
  - {type: Moved, from: character-1.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-40, name: dunlorral wynwyngor dunfenbel, core: vulnerability, coins: 5}, made: true}
  sealed: POdYXU58X872QSiorehP+htCNmmu6w3qhxoNJcNLyObbh7+O9lAFnhLABVslJuo+zxvgnPJBm2BQMBvmVANIVcR7QngrVlbZRTZl/+gTYgAkoLdS4NYxMmayXcqdnlfz+hbJALslmJsTqArz7sCQ3m1z7KL5DaYYzTisTDEiHskSmUagatRXanODxwBcSYEaJCc3QTI8RQDb+SofrJO3blFgV1N7sZvrWIAlpahR2v6vb8Yx/OKpUuRUipgI/BjWRcJogJ62YE47GkAhR6NLC6JilAkFEZ5Pa2+UfKa/BfB3qC+JhnqOkCU2H+JjS91EsA5QkFsMGYXmr6oJfmt+0ewDiln/rIY7eVSsz+nkLiK7bkjKDhnIx8gr/oVD2R9i0h9BOHUUw1XiAmdwaTrVV4T6Chnj0kPY6Qxj914BE9P2htvdWD7KVRs7gi+fb9DEquYChYQjr5RoBRkcG+I6JeBgj0Q17TwNqjg0eLU7yBAMfhjX8vG3ACZDIFfKHGUMbmrT2zZe89QMxIYCYsebT2/+2Qe+xccjVpNrimNUWrY/BDWcI7DqLukowQRWMR5b7t2YF2sLZJgLEBRBQ58rrqW72uu5Rri81CDXS8HwFAgGAzo+o3y1A9R3JpiKYOg13EKtWFGq57cBc/luqMqiTXv4ohhY3XkgP/VCo/tOdVcMjGYYiDhHZfHmMs1McogCO4fv52FkI7ACMHM3
- entry: 41
  sealed: Sj1nGOLgjmvrMUBczJa2owGi+1Thz0VNpWKIPn21RZCjIkm6pDp2NMUD1E+KxHLFD+cf2VTtRmUN88l8LSTj8tgmO+LauCOmK9jLRH5KYYsOffr04L/dV2FkwlFAlzKrQwRv+KTip8Z9i6P9ssCUYHSFPjDNhlB5dbd4swjcxudBdFnPa4TciD15eN63AjB44cu8BMKoJblE1aJj8XXsYhX6LspewvnrhsETJW2m+g2XjqArM9smEfPCE2BrPwIUMVp4a0/PwGd30/iloAC4U7FEPKLjjTp3PArTnM/71cOCWnBR+ZzkTfmC2STEApx8vtCZmgHFeHq/tug0weAI5NaMaabyCAu+1K+5x0MHJfR5QKVzBhSbpPS3VLQpyQNaL9zUL79zwdMoXXaAJzk5N2e5lOV9zvrXy83doWM2b7+wTeQy9rKPHUY/p9kpvd4/2ODL7yXOelzk20u9caejRt+orqsVy7IDIpB+K3TtCmRNbH94ueHMBYJEKIp91QGcBF9AmhKD5LLJkJ6vdl4Brk/uZGYxCL0lFGeAZ19tEw5pu51/m/+hP9bS/goJcabDBPMoPYDQ8rtyllpdrGe8J9swsUfZ0TgvZq+p7nQqdPJKx4X4Yo2QKgU7GKjUX1A1kYn1Zu5kg+X9SBZQ2XB6BDJtMUeEo3XZCl6krbLLbbDDVOVehwAF3Pn/q81TXhXCxSAEC9Ygw/rxFTzo
- entry: 42
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: fenosmor ithgoryar ralfenash, value: null}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [3, 3], proof: 43b61b9c5586a841d95c82e20cced33cde28755ec4ace43a663bf83a4172011e, commitment: 073fef46878d3ccf495aeff0375d8140492279712a087cb71513b60caf19ec1b}
  - {type: Rolled, dice: [3, 3]}
  - {type: Moved, from: trait-40, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: lorsorith elelkel fenulkel, value: 3}, {label: C1, kind: consequence, origin: stake, author: 2, text: fenosmor ithgoryar ralfenash, value: 3}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: Reserves, by: 1}]}
  sealed: brTDhf3bFCiHNRHtMZiMw/NOozSKTfi4wr3kstkkm4+1aaOyp+maGHw1bhbE/ndEleB8Eb8qrLu0UeGHhiLhu7FXAgW/3jHn/OqHsW0a/Xj85Oll9b/pZIV72xkilZJrhyq6ytL4Vex8tALHn3CwUh4dP8hXnOIuEugJ80PoQ+6DqV6IEqSfCtRbBHJ91Wc/CGZTj8UoeTCQibS4D1azgdr0wF8zP1ZIO/kE4FUpmECg4BpxNc0gaxEbREy2Fu1HRjY6lTNH2h09lZGL2bvLe91nl+kquDOo6fBQpI6mNKuE8787gHfd7QB+tCj6h5V3njUd3/akrx7MxXmSNTVP/kyEV5hd7aijorOYjJRlt1z6ITnix2/0R2UbjGQsLEeHdl3QvpZvCen1e9hMmAhMLUYzyt202dwjAT3qWrOaJUE767DCQhhhYRJ56sBYh0JKtvf+Oei1+KAzlj+ad8ubudYgpM7/jq0FwaPRkqe3sP2BmhO6sC52siux4XmMyKMvf3IUUp6KNeMdeFcBohdYO97vxyYvCKYMbnewT0DmULz7Y+uk83zuxgrDd7j1GFGOydA3i49KYoRY5IoWnkM6qKtZME/MaB+MwXLhHMnVA/J9otFVZjn/Yz1+tju8mTirNL6V2MQ/H3RigIfKuOEy1yFlw1pBs2m4WK1LdKQ5W9MYFcObCzXeE12ZoQUWPPqAY0foo7l9kwLjChYW
- entry: 43
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 13
    seat: 2
    text: |-
      lorhalith quenosash halverel
  - {type: SceneEnded}
  - {type: ClaimTaken, seat: 0, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}}
  - {type: Moved, from: character-1.reserves, to: claim-10, count: 1}
  - {type: SceneCalled, number: 2, active: 1, guide: 2, mustReveal: false, surrender: false}
  sealed: WCusBACIk4pJdrHbU1MJvVDASXTLeKM0QXCAU5Oz70DCgVI46NQjcb+7yYTwuDpwoU+7qhjV+tHGd++T8ItUcl51Igfx7bhXEUSjoo5/c8SvpPwOkbLeItd38/e+QQCQBZWsRy5eUVZ0ewPaKerkT4LQu20hjnxEfbaayq4h/IugOz1/JO54UcAihWi+FBpumXvrgvHSog1AwfD94x4I9SplurPhojvTvVE4FV/5O10qrAMt/PvDfxl0O1TvZz1KA2iGr30Pw2L7UyYP/P48zRhpOv+1ngCwEHMhCUBRJmbDzExcEw7vOPWMRJelYJHwKOrM/ZUtmklPPLUmGY18Oj4r5PeT3Xat13q6fnoXhnReMGm3DDYAN8kR2yVXgbTL27CrjA6qTx7qjz7HWx4eoF8NnG6+67AsnIk3B3gB1qsg2LGmO8Byh56iUKCEJUfPowtowqbBy5/Mr0dEPyLRtClBbU3i82xE5h/xZK3N8D1FypC4q/3n146WHfkJb3MyBI2lbhqMPy4GxI9gccoF2r5d1c9565IDNQKhT4iRU63wV12nqA+IN+bPcbyMyoz869XUdPKt3LbXbhZre0e97JD7cirNOKoBfPLCY09p5KJWDDmI0xP7At6Xssi9EE03aXPCMaBzkUkL8RUZcRkXgWKXjtPYkKaAmTLiel1CX7esSWGX0hBF9lzQQzHDQzndJbjaLNfiKaP6eoRq
- entry: 44
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: ralyargor gorverwyn lorbelcor}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 14
    seat: 2
    text: |-
      corosmor wyntalcor pellmorith
  - {type: MomentOpened, id: 44, seat: 2, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: talithquen ralcortal ithosash, value: null}}
- entry: 45
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, trait: {id: trait-45, name: corralwyn quenverith yarquenul}, core: secret, spent: 2, coins: 5, hint: corsoros halverith belashbel}
  - {type: Moved, from: supply, to: trait-45, count: 5}
  - {type: Moved, from: character-8.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-45, name: corralwyn quenverith yarquenul, core: secret, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: gorfennor talwynel talulyar, value: null}}
  - {type: Drawn, draw: 7, sides: [6, 6], faces: [6, 4], proof: 3c5aee7c19ddb257fa22180f17b8b8b65e3abe21fe49ee7d847d672fc42ed2d7, commitment: 564ea9565b0dbffc0d4592b83fb1d4aa88dabf320ae14fce34e7ad935adea078}
  - {type: Rolled, dice: [6, 4]}
  - {type: Moved, from: trait-45, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 6}, {label: C1, value: 4}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 1, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: BoICJlr96MQiUNDM8JYc7DL5qRZQNCZcw/hYyIBw1A667AobbJ+ODyN+HqZohG/Y2Kcxsne3Kv/ZRLA5hJpQ+7S9ez3J+X4PSsr0dTgEYZndIyY4AOov0l6UzZLmnaGxmBZ7CJeu/txiIjrNQl4N4Qsy3IVznVjb4du48AKLdnnhjFCI67SUYpGg29V4UOfzdbOfRRWCBvvvk1QgXF0Ks8yZIFcH4/yydV05oHiWFFmvAzc6PuNgJdzKGm6kPhNfdRI1/sBEAnnlsddfiIipR53EBwdBtw1OoqX9mHD75RFmB/yfLCsaLz1DjQCvKL6h5M1Bo4LEVQDec6MIiGtXOOdnpLkNr+nVI+KMesu1+nFp6lKwyF7fhCu5mc0Mh6SaTRXMrwXuUtAOl0R8XwN0/VlSjWOfmw/8plRusF3VzmgCkZRkyuihEKnefD4jNHJaGSZ4YNsQBdmqzyX/PR8NaxHrqhLrum3TyWP3HyCKadSr0hgIuUon/ILGKAVJZD7SVXWRSSBIzNwG/E+6Mnev4B4Jx1rNxDFkVWcPSXCQPGwcWIAtHwn4kJ5i+vd0h9QiAusVtn7FWH9qSwnv9AhdkikuConRU5yEjwepm7TEIXnbKnLAKnKj5s2JI3zXHpWn7Kr3khgGJ5W9hMFqflcqU4j56HaBxO+ejYMalDEWe4xpCSCdwIzkOXLIQD6O2oU+zWo3DcJrzyLJ/OQT
- entry: 46
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 47
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: quenfengor ithgorul ulgorwyn}
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: gorfennor talwynel talulyar, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 1, text: quenfengor ithgorul ulgorwyn, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: talithquen ralcortal ithosash, value: 4}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 1}]}
- entry: 48
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 15
    seat: 2
    text: |-
      wynlorgor lortalver ithmoros
  - {type: MomentOpened, id: 48, seat: 2, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: dunbelpell jordunjor jorelmor, value: null}}
- entry: 49
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, trait: {id: trait-49, name: vernorgor belbelcor kelkelfen}, core: secret, spent: 1, coins: 3, hint: bellorwyn pellquenul gortalsor}
  - {type: Moved, from: supply, to: trait-49, count: 3}
  - {type: Moved, from: character-8.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-49, name: vernorgor belbelcor kelkelfen, core: secret, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: gorithbel belralcor gorashbel, value: null}}
  - {type: Drawn, draw: 8, sides: [6, 6], faces: [2, 1], proof: c674378edd94806c70276a32c0aed7fb13026ce2207edb878fdd26ad37b5db55, commitment: 3b08c59e02417236583442d11eba0f992d4d88c86ffbff7a5087390e25ae2562}
  - {type: Rolled, dice: [2, 1]}
  - {type: Moved, from: trait-49, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 2}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: 31wzWeCzp0bDaWSEP424Pi29Tn7exeVOeK+HsBJF+l+LsFRC3fyUwFsMR3H7lQshxmeeH5htEkqe3m8c9MPONr/4P2LvujqJbk+ecIcQe9NsitxX15RtaLLaj9kGW0v1XGs80MRzf8WDAjNwlorvbPoRKvS0FMsYSZvQQG9GSKPZR4iJGHSqnjJERwS2VL0J+43tTtkSJKf6ru8Yci1NM+VtjShyXfRtpiHNRCM2bzRGvmQK4elJZExdmUQ7ts0xVCbbmIH8Ksf55UVA9ZR44qIECTywcUnp8M+NRsVJ60/VF0/RMlxNnlHuVMw7BCexSGOXN1QxkyuC9Jk7eAD/jabZU0E4bMdw1LaGJtWeBtpytCpBZCTe1fi+EJJTFGbgQ7oB0DFCrZx6u4+sCcTTmMb7S3K9SHTFKYTlGBeneMITH5p4qaKpcxgyirpv8e8+J9diDBpKOHsc52BUvHNvNZR0s5P7qrf9aW138KbgeQCXyGVaqOBpZ3b/cAH9jqzIWjs8g2ZnJiVnqKQjo8B3nBhNFyvNo1P7jmkqophXcnlI7u1P5fGyrDrZVGJLc7uWkGZzwP4QyqHZ34p8ujfZrxrM8X0lUO/NBFXaNV1C2b8k2wIuYW7BYaeGf3EWlMev9jSwqYH9l5ep9F0Umsnx1pMHnlsLky/H6IsGkTRXph+87fgG7EvgiRJ44+mKXr3HRL8pt2hILitmwPQW
- entry: 50
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 51
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: halulmor gorjorpell fengorfen}
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: gorithbel belralcor gorashbel, value: 2}, {label: C1, kind: consequence, origin: stake, author: 2, text: dunbelpell jordunjor jorelmor, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: halulmor gorjorpell fengorfen, value: 3}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 1}]}
- entry: 52
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 2, name: Pat, was: Cat, entry: 52}
  sealed: RbgVA5fRcKIGG2gxjYNLLwqaObAuLMubPDuxcd8iaDqKDMRm70bfUqUuBvsdF0HI0szHk+YLMEZdrQy3RkVqmpnUCRGG+U/acbJ29wS3WZ9nQUp7CmnYtx1eX+WnnrinTW82tyvVcB7BvRTh6WRy5qiV62BKGSZuFYUjet929n2RdYLaKTq5RNKkt159El6qhmwuK61Kd8xr4p9/N64sFWjGQgRPkqc1/Frt/GlJgsAcJSb7M9ABZlPv1mtlCRwrYKqsNNZu7XAiBAT+3cNAxr6t+YqzvEdEz96nDaMIFxeaW2frvH1T0AAIsmoL/v/4zzOlfba/U5DF5xBZAkGJVC/vpC8481AvEENYRMEV+/e+zxw0ZynwkLna23UvwoOrOCNNycdqomjlliVuYK3yVdtFxnD7zqmJB905QAx0BJova7E1dAGf7/lp0aEkHrq1mFLM1wk+rnhBSb0vnaZEDD7y4so9WjU+5YpN1dJN4QNCjm6Iqzy3/UiqVibMjWtFbZJlfgfqkyiH7ckdTeiDg0oYqPzbjokIj5ctp43vAf7yR6IzoeQLXsRyqP3dddaA0x95Uwpm5VbHUBX3UhsWhlcp9lNnn98KmvRdjW3f7puI3ORVPqzaSh3QlGjfiZ/Ta/k4sWxMcwT6+dBvnKktwTACtIgcMksGDVkUBaCuiXKm+0rnuP2yETLNZaXH1nT6DjjpV3rBAL91lG9p
- entry: 53
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 3}
- entry: 54
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 2}
  - type: PassageWritten
    passage: 16
    seat: 2
    text: |-
      veryarhal asheljor quenpellquen
  - {type: MomentOpened, id: 54, seat: 2, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: sorvernor morashral halfenash, value: null}}
- entry: 55
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, trait: {id: trait-55, name: wynsorkel taltaljor kelpellwyn}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-55, count: 5}
  - {type: Moved, from: character-8.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-55, name: wynsorkel taltaljor kelpellwyn, core: vulnerability, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: jorkelkel gorlorwyn lormorgor, value: null}}
  - {type: Drawn, draw: 9, sides: [6, 6], faces: [1, 6], proof: 902b55b178e0491edd2e514b6542e012ce0d54738818c9322325e88caebb3a4e, commitment: 4e51c0417e81093d167effbfdc0e6129219711a3536fb7f34992e11dd59ab53f}
  - {type: Rolled, dice: [1, 6]}
  - {type: Moved, from: trait-55, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 6}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 1, text: null, value: 4}}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: Em1Tly6Q1Qh6zyzle4GyRzXEj6ZqWXc8IF/3IIKDiEGqCPsNW+a8HkaLs1YQa5CMvWU7Ky/plsM5eh9opAz7XicQG3Fxg1pUhL4Mo//PPt2PjsAar6dYMibQlNANS21a+5JdvNaZJzO3fImkIpZ4HOhJQwcYDzurbfqWurCpRyk3Xmfd3TmhQ25MG0aF9Vh8wgZkuMf+V/RF9Au3SQb5iphGc9axo36m3fnAWst7b9MtLb2YecAGrcvMWIyAgn6nBJG8zrfAWQpWGqS0bnfmgdRa3C2sOW/H4jyhiPBVUbXRugjRQhtujlcYlJ/iQwIKDKX60F4Kxu0fNBYzQPqn7+JVoRB5C1tTahdbm2bNhN2q7D7CNeLPVq5pGKazdqRdE1vycfC+1Ey/YFKsb4OlrAd9q1eMqykUM2tylH8i+eyXB+BXI2mdz3vgEG9KFTxV3I2xmZI24GHHZGK3V8QdEdsns+mCr9tC0Ih6L1gDhq/XY4NXALm4uFvOWJUw1d6GJb8LB/tw8S6Xf5wYb1xJ5vI0D5QJTAXKgkOM0DrLuotVrRzFfE53LezxTL+Axe2crIIHdga52BvReCKT1fvpMe2cRlkyeUEsBpD5h1Su1QHzPZU2i0MXSrGNQmccXwswmUtUjqNS4E4vd6zZDKXW+NyrfQe3qrHcJflfieBl2dGgmHHZxQZ5gYY8g8MOkukAfPbJm3VCjABcC8cK
- entry: 56
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: halithral halcoros verashquen}
- entry: 57
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: yarithlor yarjorpell jorpellral}
- entry: 58
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}, coins: 1, effect: {does: set, label: C2, was: 3, value: 4}, how: dunfenjor yarmorul verpellyar}
  - {type: Moved, from: claim-10, to: supply, count: 1}
  - {type: Passed, seat: 0}
- entry: 59
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: jorkelkel gorlorwyn lormorgor, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 1, text: halithral halcoros verashquen, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: sorvernor morashral halfenash, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: yarithlor yarjorpell jorpellral, value: 4}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}}
- entry: 60
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: scene-2-8}
- entry: 61
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
  - {type: GuideChanged, guide: 3}
- entry: 62
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 17
    seat: 3
    text: |-
      pellpellyar verdunnor ullorquen
- entry: 63
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 18
    seat: 1
    text: |-
      kelhalbel sorveros ithpelldun
- entry: 64
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 3, ask: scene-2-10}
- entry: 65
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 3, until: null}
  - {type: GuideChanged, guide: 0}
- entry: 66
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 19
    seat: 0
    text: |-
      belfennor dunvercor ralsorith
- entry: 67
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 1, ask: scene-2-11}
- entry: 68
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: null}
- entry: 69
  sealed: fcF5bSx9F7elWYNG2dv6W8gY8wBWBXyi1kLnxOP/1ysY/4XnSTqdR37kNTAuRdH+/ZFHHA3NFWGi9VCDGfxL334A7AWcMwqyMMUnKiW07b8MZTiMPdmAiDVhBXtkji+3Qm1WMcl/sFHQxz6+3n55fmq/rsxrF7vOuG884UMllNXnb45uywgAjtzlRpKdDucSfR9HlFSIc5fYKPZD/6y0Lvr8642LbwYt/dmRO8YXK/bDNSXhcspsOK7q4dFFTebDW5GdRNEx3lMZHa5O5xoMJMAt0606y2PxlmpY0Cl/F5SuqxWiwKNhPnV8WvK2bjJgdnZ1vF8T5D52t26SDAQk8oskgvjwjgm7NqrPtR5gRBKGG+/BVMvgKiasBx9tt6b2RVCWYKhRXt/pjdic3i98hxtCaQxP8FozVcvVKvsCQOs8XOlVIjuYKnpfbthR0R2YjHEN1ICdZzn2q/GY0OAFyKjEjKRnD9XPLbMhJG/ZWJ6Ku7cu12btDW50cR0capTBMXYRTAwZfJZS3nNNCPPtGgkXzVaC1ihfwO9slUrrJhZrUGii86RKigjO16PjkO7cNJGdx8hoC9SlYMexYG4oXXqEuL+CfQ+k3spEaxWy1+ksSgG9X/bn+UY4GQwqfE1Xf6fx7NUMVkSM5ZMpaxoYn+6mzzzLNepF5gxdojXSPYJiqdhBAUj5/6qcgDo/wiKNxYBhRIKPS16N451y
- entry: 70
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 71
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
  - {type: SceneEnded, putOff: true}
  - {type: SceneCalled, number: 3, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 72
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: jorcorith sorulbel norhalyar}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 20
    seat: 0
    text: |-
      halashul ithwynjor yarithhal
  - {type: MomentOpened, id: 72, seat: 0, active: 2, character: {id: character-9, name: jorcorith sorulbel norhalyar}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: dunelwyn kelkelith ulsorith, value: null}}
- entry: 73
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
- entry: 74
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-9, name: jorcorith sorulbel norhalyar}, trait: {id: trait-74, name: gorulos ashpellos pellashmor}, core: secret, spent: 2, coins: 5, hint: ulnoros kelithos ashquenwyn}
  - {type: Moved, from: supply, to: trait-74, count: 5}
  - {type: Moved, from: character-9.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-9, name: jorcorith sorulbel norhalyar}, means: {pile: trait-74, name: gorulos ashpellos pellashmor, core: secret, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: ashwynfen pellfenpell quenashtal, value: null}}
  - {type: Drawn, draw: 10, sides: [6, 6], faces: [2, 3], proof: e1f4c7df943690458b597e99049e0b907b3dc31e4e89cb1bfb6988d4626c2cc5, commitment: 78b8e55d5694222017be5926f66a3eea919be72814de3e6904a98bed7e01d295}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: trait-74, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: MomentClosed, character: {id: character-9, name: jorcorith sorulbel norhalyar}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: ashwynfen pellfenpell quenashtal, value: 3}, {label: C1, kind: consequence, origin: stake, author: 0, text: dunelwyn kelkelith ulsorith, value: 2}]}
  - {type: CoinsSettled, character: {id: character-9, name: jorcorith sorulbel norhalyar}, changes: [{name: gorulos ashpellos pellashmor, by: -1}]}
  - {type: Moved, from: trait-74, to: supply, count: 1}
  sealed: Olyolbrvuxx/j/rWUWUCC++2qOGdjOyPe9lxvWoGaDRhU22J5iLxT5TuM6OaBDD0icKfcNWfRqrJO1iUex2i+5conMqK+jVNtPH2xdCYgUS8yYk0hxg3EDUTi3R4zZkNGB+I2SYGyrXkZnXPPEbOaSlFp+XkrtMIdVTFu558omkK5qgQ47vOh3HqnYeb8p2be3vhzBZdmsQb4DWLfHL4jk+jhGpV86yLCxjV4eD29W5SL4ivBLMDidTttQLr+R+pemydSSPx7dQ+3O2OZULPnkqonbmiYYdrevip5zgwXAx/ZTlDYjAKh/jHzuyceM/coENv8XIOUkeNumzwJy4UOzGy36Qa2dLBsDMFMXixdNNrmQ4QGJ/089RfiDENKQoIps/ATB1fFK/vPeJ7uAQ7PAfeAqCYuhpfRRlgPL/B8EcRuN2wSFksbf5D0EcPHC/KeHiOAbh70ro7889+9oIJUn2fhSCc2v71g7BKMvJbz3f8a5H8gA62D5xGrjhsuqCPoP5neKJ+cxFZQ5gg8cL9GFF1Tuh6eOEGu9WjGz8yPcc7Xe/UG+A7lVJgkgrbcAEQLvRFc8b9BgzU92A6fnpybGZmgj5TUyKHhFj/ITrM/UMFvj+2WhIxgDKaoxfugDkA6PwWcg9hQ8x6zZG9UEj7D02di9T4WtltSZs1qwkBnOr7rN+I8E4YaRkE28HEOHkTFBGgsBDCESZAQE+O
- entry: 75
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 21
    seat: 0
    text: |-
      lorashwyn elbelsor halbelmor
  - {type: SceneEnded}
  - {type: SceneCalled, number: 4, active: 0, guide: 1, mustReveal: false, surrender: false}
  - {type: ClaimTaken, seat: 0, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}}
  - {type: Moved, from: character-1.reserves, to: claim-10, count: 1}
  sealed: UuKHDa+PQKKacSujl7wHkKRln9PmDFm9otISPCr3lh8oWYBvCFi7GR/18MaqFBrNdf9RtQYWwephRNT1jeroilTrEDRuqVWSdple2hKeHWczsD1jqs6CefKZiKmbmIEWC+An+3BVhz9Eq/S4VWjBWnMQcYs0eUhko+b6LH+khlcjXxAWEsJHivEI1hOJmzy1X3S0p0bWWOaFsOgtYj21ghz0HRjGBPm+qd1JAYHNYNeUCCYvPxH3avjD7tAC1tUcMUpt3zCGIzP/9IMMhJwGcpxlc3pU8uP2LOt/d3K8nMwOKa1atJ7eS3u6zvI6dP9NIH71du1HMzGMC/hZKKnVprdEUyYMiQ312yLKiVCkoTxFsP4s1DbXyJiVtc0q5d4MUKQrvXSiPNl50NRKYu+8vxCtSoC2bJsL/TthFxvSv6yJM75QCr2QYO0l8NIjEHbpaEP/7scbABtZyZi7Q5KTdpArpbz92kuzof6HcOIyDoNG8n7Fm4j1nxCUrS9kyCTERyI+e+dDCBmlZcJCba2VfNLemvWGHwcWBBiH81rWxZONYX09oI6Je4/8DL42YbsdyK0VwvzqThaujUa9kfXJPwHlT3KooVQV4EdCVdhnxMa7Fcd5500S6hWQtI1kUZh6zuouc0Cd3wORnZC2KPgI6fkA74cFrK6jqkhAI5oldMeNlW/omNG+hIHzn9g88w0nAcMGe8wxV/pGugYe
- entry: 76
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: dunsorral fenbelmor halyarhal}
  - {type: ChapterBegun, part: Laying the Foundations, title: dunsorral fenbelmor halyarhal}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 22
    seat: 1
    text: |-
      corpelljor gorjormor sordunyar
- entry: 77
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 23
    seat: 0
    text: |-
      fencorul wynfenith ithelwyn
  - {type: MomentOpened, id: 77, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: verkelver gorkelquen lorashmor, value: null}}
  - {type: TraitMade, character: {id: character-1, name: quenfenmor verralith sorwynul}, trait: {id: trait-77, name: norquenwyn jorjorgor halcorver}, core: secret, spent: 1, coins: 3, hint: halnoryar ithpellfen yarmorkel}
  - {type: Moved, from: supply, to: trait-77, count: 3}
  - {type: Moved, from: character-1.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-77, name: norquenwyn jorjorgor halcorver, core: secret, coins: 3}, made: true}
  sealed: Sr5MyBDOCe8BRBr9JU18cQM6XdqFp6cjrDb7j6vl49w/MBzKxwMzsCzyeooiftyzLiYxuPjfbwX/e42HyZoQoRdwuwkxb69s5JDA2Vo6r1CL3bkBqYNrLlItSLXwzsA6HTb3wnPAq4lyieEHDsO1/M6uECwRrgNZ4SlVMkDcnSdsKH7mJdG8FEi3uUTUBjfkkcd+zBajVGe/WAEkY4VKgDR5hETDNV8/6/TZmohpAHnYS2tt/QNMtUZ4q1TFaSpNrY2Rf0PoZOfCWbY1STwe59X0shB37cOX6JyYaZNreTNJcjQ2FNeljxRfQ+tLIvXg5oYL/fT8uqQPu2c8NnZCEIq69a659GCWDPmlzyWr6cYXKDItdo8JzLH09BlrFp5lduSLA8sajgifXMp9Y89D4rcOE3i7ZJ2wOaF2nc6OToux46ce6dvW9DyWC9LwWDHiRjVwO9BlOlHFwA+9OX9mO7KF1CIe845NIWMDpygiDU6snVVsVX/EBC6aTcTvP7XBv6EYx/l2b4LkN4xUYQN9ioaRUH6FkeH6Pge+pUrvSib3Wj5ibjcsHqC249Vos2WPh7RcSl01x69sbrjK03YOrVgT+bOgDQ4+I74Nj68Bq5Z3ZGsZxAN8UHCexcDmgD+dK7nuF+49iC2OAU+bt/GjtsOPTu7+AOpYO2gmHKwCCVsiheORKY1pFAr4blHeIWTXKdFX9XtYLkH4Om4J
- entry: 78
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: ralpellkel halpellwyn verelel, value: null}}
  - {type: Drawn, draw: 11, sides: [6, 6], faces: [3, 3], proof: 99dfd383d8be47e46254d05af10dd2eda462ee76c08c493da944f7bb2e046126, commitment: 7bbfff321b889501b8b7a3741c38550b6dc713ff06b175e87cac8dace6c672e3}
  - {type: Rolled, dice: [3, 3]}
  - {type: Moved, from: trait-77, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: i4ij9nfx05KXejrpqhNHKPLPyobrHEjPhkD0QEP70QnXAAx+2II10y+x+AW8ukzBRhcs2mmSmFb7hkk730J89XB63mJV+8fUE68qZf/USAQTHSllzPXQJuoNfFxPvWSGcAzjh9mJT+dxAhy05i4H9o7HRHBm862vGAfTK0Ci2KqHKjRsUlT9TSuU4+3y2vkUuHC5KG/WJKjpiBbs6StJD8dpGvopf1EMp2msqURiK4WvtBJdiuwoPv29racOvte8QvYW3ld+xnB5WZlU34XmYaTCFr2pzj0eH2cWdRP7cHybrCr9sPqVCFnaJ/KnePAAgFfVd/lk4YZj/xTnWm0ih0yY/ty4YaHRlDk753TmYGKnoPmJeeiDcOAx8xsfeNkXAfXkRerElSSJlpaQy+p20MHeNdCwIRe/91pGn9v7w8nx80MIMBR5/uE0+eVHB0jdjpr9VUB/YEQogRbH4lRbfXki3E+mF8XW8Zi8V0ms/I+Ijc9vgBST33SPoOGJzdBK+t1eNxWQpgr8Ywa8VRRakHhp5pu6CbdHaQH7TTPryMv5KXz+f33yAzMQSe6bvNrqm4ap8hcp0EQiCuNAfZN1/GXlr+aQeHI55VI+q+xIxhIWqgKh0RfQUVVJkXA1Mb2VNu4YF60OKNIKSrjeVzbG36ZG6HjNIfOckfJ3FAk46kmtgTv2DmveqlxSrgMWdXGFRYXOuis0aGz6/p/6
- entry: 79
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 1, guide: 0}
- entry: 80
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 12, sides: [6], faces: [4], proof: e52805fc702a28d3327a538c029fa94a69a108736e3821d2b3b3c97159d6d5a9, commitment: dea9326e606e2b7b2cd1d5456bcba485b5a37723b91ede556d47ce5183777c94}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}, coins: 1, effect: {does: reroll, label: A1, was: 3, value: 4}, how: lorithdun keltaldun keltalos}
  - {type: Moved, from: claim-10, to: supply, count: 1}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: verkelver gorkelquen lorashmor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: ralpellkel halpellwyn verelel, value: 3}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}}
- entry: 81
  sealed: dC8/YsZapJD2YP+pEfSLNW0PXYH3jlaGeJNFGKZRtcdAF1lRrmwrt77o4IEsklvkv1ZkhNEAXpNhUwA9nOY2+zhivro2q0GsFLFXiyKCRjaHmMTjFy7jiq9/1BXhoT1IL9AbyGsOKGOWHW9p0qnKghs3suy3dXumSeexlFkSUFeuSpg14IDOC0DlWLojrlo0ld8pAOxSTDW0+tRyEn4xzWve4je0h+FDSlbCqFTnZfoN4WRjCw3Bay4GzcEi31+XcDTfcG/nX4ZxZMVuyno2kJizc0nsIRu5rDsrEppNg+j+v5y/IJuL+aqG5ywqEOxGfiblLzkFnH2lkUQf2HyAiYDXDxF8U1xo3rbUqw1HhbEZOD/bXD8BpNt2OJJxn04XrlS+zDm+cou5ZWB6Oa/p3reNdYJGk7v4pT4ZGlZFqT7M7wHy8npJmb5ykQn4qLiz6WzIOSrFMZpyAEisxfaN/r6DE05oSz0h1P/3htBV6yauvlgUYQ+HQgSdoQQwFH4FjmB/nDrklqwEqAapJ47ELSmn4ekpXyn5s1HNnUKxcfJQEjfmuJRV5mOnusWClBgDeq5VDgm3lgN+OUMH2WHginqxKHB3Ciyfpf4bpW+rE5hwiF/pEqeGuRD73MQ/NQNroDpFvOKz0ou+TCsmsAiGeXIVuA7Y6TLkxOhUBU4fQFO3tTN6b+gEU4zz6VwpDJ8/ZdyGpSoa1dma27xW
- entry: 82
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 83
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 24
    seat: 1
    text: |-
      elnorral ithjorash belvercor
- entry: 84
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Corrected, seat: 0, what: jorcorith sorulbel norhalyar (Pat) Holds, was: 0, value: 2}
  - {type: HoldsSet, character: {id: character-9, name: jorcorith sorulbel norhalyar}, holds: 2}
- entry: 85
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: 2027-03-02T00:00:00.000Z}
  - {type: GuideChanged, guide: 2}
- entry: 86
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 2, ready: true}
- entry: 87
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 25
    seat: 0
    text: |-
      jorquenpell lornormor corcorver
  - {type: MomentOpened, id: 87, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: belkelnor elcorver gorpellith, value: null}}
  - {type: TraitMade, character: {id: character-1, name: quenfenmor verralith sorwynul}, trait: {id: trait-87, name: ashjornor ashhalver quenpelljor}, core: secret, spent: 1, coins: 3, hint: talpelldun vercorral ithcornor}
  - {type: Moved, from: supply, to: trait-87, count: 3}
  - {type: Moved, from: character-1.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-87, name: ashjornor ashhalver quenpelljor, core: secret, coins: 3}, made: true}
  sealed: FATakPPuI52ZQEl3Zu2FLFS1PC8HIQK+uS0Qpb8yjSM66tCVCIbQ9tyAgbWRTQJNHc0XVh4dLBSEzNw4KT9w6rCN6r+4B8zbrl7r0DGVo3ofwj1wB5Pr/WVAF6yJyEeA5FHJ2DziVHooo02epG6sL59knVzTods6xCNzK3ceLtPUrxcfvfJVbXwIbO4Lac2FIQ4d8mUkOrNqEVRdYkLhbMvzYnQXlrqKRfzgS6C+FlZHI7ehCvMg+HudqVteGt8aUsgqp+gSh7lble4M8CGToadfh3B3dX6g4O1qV/cx4REI8bD3tJ6mX5Tbg42j461YugsVdmTJ9mF9f3ln6lfydOGAOc23V35TxstDmnWsIRUOYgZYcrI8ig2LG+JTgbw9L4VFwVokJ2ZxRMnW7xK4QIwbHDYq37zhriITX/5cwAMml8JDvpKtfS6S7egauVws/8Guvtw6TUTmOuxykzEKf1EHlYDwcDLbKVbEoHJquhZik9gte+c4RDYSkD5VGwBRDAFi2lPS1YiWyzVwMJKpHa/tyWLeZPYrsFQAwpNQqTK6IDyLnuFpNagDghvaDWiIh1s6vHub1Uvi2Ncr3tfJhCRyYHFsQMx32eBTQ9dx9eyMOeyBIZfSFJD4ZlM+2qmL3ecN07MSOjkwDibbTbXhvAGEAydIecwDlEmFqfsRLJUmr5hZmMl5cPZJvleqNMXGn3XQafuqlHF9JVt3
- entry: 88
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-88, name: belfenhal pelljorjor fenpellpell}, coins: 2, passage: 24, narrator: 1}
  - {type: Moved, from: supply, to: claim-88, count: 2}
- entry: 89
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: corralcor ululwyn ashverlor, value: null}}
  - {type: Drawn, draw: 13, sides: [6, 6], faces: [5, 4], proof: 2366aa6d86007fe63172dda2dad9b88da4d87c68e15bc2d5645b3114e60fe7ce, commitment: 679674d6c779c601f45ca56dd915130ccfcfe6dcadf09b52f91c05229eddb201}
  - {type: Rolled, dice: [5, 4]}
  - {type: Moved, from: trait-87, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 4}]}
  - {type: RoundOpened, round: 1}
  sealed: MOdLz6n9/yZHtdlqi7CK/6X3yUDERcPdxFvc9P6zz0xm05jfmmnf1Z/whuPtEzr+h10O3+s2vHQChEgxyQvfZxuakoGT/8vuVkMMEwiVDwrplJ7EA9prStvRP5f1xcaMF09YDjs/0QH7QgdFVeWy8/UnOSo4Kn/ZFRX1+TIDdVNuyrUh7OnU0YsfHrCJGz2/mcOF9AnlFIkuv5R9uVrZLtNgMf5oOL6MAorRMzrt77mdHQlZiUZmqOynLaXpPFXo3/qBte+ItJwAK3GhyKhelJkdzoqkf7T2bsj5leKVIbwCWquuz/JSTYdrhiv72UEx2U8pOo99z67Dd+hWaV7U64T0vWD4WjATwjT+HE1qTDH7Stp1omhR+KjztrXMrHOROUsCZmOrd4dAQN5O4heVbK7u405q5Z80ecH3P1ePsRNZzWlv56q4SPknZvxhgbAdmzLwAWUBkgFCqOFp4TCxwnG0UPj9OCIrQLnfmm6mjY9GDiv2mxBRyDxhb9Brjsvr0Fxr6ctFvMIwU/ypyun2fy68m1ezdxWVaqIeDC1/iPjPKvVLMak+vX1UDxERCjuOYp0a+Mq5X/pzJuo62i1ZIYmL0m393IbwAvxRzm8C/WGo1B7sXHemonnPFXAUY3WCWAlY0CBn7ER6Pb1c/iWyfZDTP18y53hI9lazZ7Zy3xZpN195z7lPI9mqwYHDWnTZBOX0JtERfUbVWNdd
- entry: 90
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: belkelnor elcorver gorpellith, value: 5}, {label: C1, kind: consequence, origin: stake, author: 2, text: corralcor ululwyn ashverlor, value: 4}]}
  - {type: Moved, from: supply, to: trait-87, count: 1}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: ashjornor ashhalver quenpelljor, by: 1}, {name: Reserves, by: 1}]}
- entry: 91
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 26
    seat: 2
    text: |-
      corulwyn ashpellul ulnorver
- entry: 92
  sealed: wehQoStXnghRSwsWqDNMKNqlv6NpLhVwTPCKw6x74Sxw8AHscqmN7fvSbg83WV7lbtk/zC8Lw93xBNHD1TwRvTjmCoH9pnbFcuR0107HU7FB5tXt4pOcSoZALMPpVCAy01MC3e6BcnC9Cb6xta5pTpWkpXPaQ2HHYKZArko3/KQGm4QxB3iNg/JhClYAAvOBh20i7BuxD3tciwOMuR1t9lBnGiMbFYI24oVaV5EGKKuxoH5uQapuAhCEfN5IjtAWI27yWRrlOuhq66Nbk5LMH74vKbbA4xyXdXnWxx0dekoCvnoi++NtQfq5XQ3SrXOKHvMzsE/t7uYAM11VTem9bBUt+3vCCKcXHvZr6qaSrOw/OOa6lJcFa7RC9p+B6eGvku2t18L6WWtD+d3zKIb3kdsCL9rT+w2UNE3ga7zvIwKEnUXx3UQfz2mrLUx7I/F9KxoBub6phafWf1naeDymd6V3+vD9vhm71wiFgqSSHIa8cRHlkV7UcTZKyXRYDASfEF98IMoMs0UUTuldWW3EVvsjFbjvYeJZ4g7GSsWNCNzppbBME7tAv4cANuizGt8hKv2fHgroU25IJzHnFUDQ2OXycesHi+uChVEjWU+aF6LSTMtaRTfFwsiduSQGMdP1YcfGTRjGEl3vehQI8qpSeFgEy1As6IISCM8LKHgVciIuH5cMs11HIhtACv81LRsnGLCu5J6apNmJoY2Z
- entry: 93
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 27
    seat: 0
    text: |-
      ulquenel ashsorgor ososcor
  - {type: MomentOpened, id: 93, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: pellralbel jorgorkel ulashmor, value: null}}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-33, name: lornoryar gorwynmor ithultal, core: secret, coins: 3}}
  sealed: aeA6PPE//sDt1O7SzuLPXUd7W4T/1I+j9xAf1MqBRf10hc28uMayF0jlkjlNr2ghRaW+refWvk79nJHysrENNhbzvlGYR3w2jT6wzWy3Mj/73JDM22k3iWLt1nArg5gwbmjJ2DO7Fd/LlfuLBmMqzvjhn/woEWopWqhmQizwRCBW+INbg3Z6o7gIeH341dtkd1nd91OEifYtL4oKNmsxY1jXf8ffsjsEpAN+DB2m8zc/uN3jnfJu39yrxrEqzA/1Cy3SBgSLwFoJwfZROi/NgOBeoWBw3/c98YlxxQTiMF0i5eKoHOHn3BONrWv3EjT+afdBtbfW8wfp1WfHd34TyKhMXoGQeHVhSBEfFrBHYufomb30diY/zWrzdOhXlDMW+W+M6gU0Vjmt6Djarsn5DYEdMUeNu2ABHlgVoHMF52926+rYXgxEI7kBssosTWN8wPjPnB4claDV4IwyNp092uEcEPHUgoVjJ52i6YXw8+wncFPob40cHsDTGoyiXzx21QES6PWuqMoHiB4iDMLLByy8dkypCsTQV2gcqvkzsy9e8ydLEFGnr3+kvSlgO2iEw0PQESuGbChbmPlCZ6g5KC8kKsuCd47tJMBic3j1u+2cplQM4omBEgJxrHui8Q/1IOf7eBjNqNBg1tHt1OWjMFOMgXh0wk53yPgysKZ2SXU/fJpU0wZIeD5LqaaLqmM883Hrop2q2Wsn4ZrT
- entry: 94
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: quenosel uljorjor fenelnor, value: null}}
  - {type: Drawn, draw: 14, sides: [6, 6], faces: [4, 5], proof: 7b5e9f8c8f82983c13befc34e7356e90fb42a2821172876fde823f5b683e3067, commitment: 78823a4ab591d872f4e7d9394cef1312596e52801d56b32dbaeee2c7cf656f1d}
  - {type: Rolled, dice: [4, 5]}
  - {type: Moved, from: trait-33, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 4}]}
  - {type: RoundOpened, round: 1}
  sealed: JJQcirbkoGnqHfnuOQWyaWjL7zf3qGVN6rRoy33wNi7jJpr+1yUH07t0nD5oE/2VLcKqqmcyZ2Z+TEQnuRVD73uFy5XtWHBNQdccZ21Xy8WHyFQ9nrX9UdbpghwkVeQILI0RnbEK25R9QisOV2KdDwaq6IdFmmN284iu7aTgkqEEbBglbweyoDCb6tlP47a9Ht//Hi4Z3vNh6LctaEIaA2WT9IkTV9KzqlXhFvRzS/pa+GzvWu7QaILL9csaiv9WD9co2uVUKXDer0OOCieo3SruXugtcizSlLeGU8toDPZ3eXiPzu15U6DaMatl0eQYoEQX4xxJRvv5TgmfjgBjlVlkhG8BbJA0b7e7JpwAmIsRy9+Ti3YRVYb6WC5tBncpgktE1IHm1RoOwQ24FYaLVE/EhYedaxv6+z6eZhx0yGs1Ut0peJh3TVJpRT269pTyNtV7JrlyQNEE8jA6fSlYUQGzAajWLKROZBrb9RPqb1KYE6ZxeoQP7ifu3DAmF4qsQXohIek9FgMjJuvdmpFSJkpI39ZlI+FITfi9vnuHQb/jEYInlaeShqglUMqqeV/z52XR7Jnyiws7tPX+ijIApPh0nurpqktBCDZYCzKO4rQRGKLwwsV9aGO5Wxezt+E9bH6n73uOC4fpLpC8GyOCvnq4ON+kjgkDOV8XHTHm5fDLlSqhh8Wmt2yDsK4TFZhzME+cKicNMJwRRaqz
- entry: 95
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 2, author: 0, target: A1, name: pellralbel jorgorkel ulashmor, gentle: false, why: tallorpell norosmor ashulhal}
- entry: 96
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 0, target: A1, was: pellralbel jorgorkel ulashmor, text: gortalkel corhalnor ithtalgor}
- entry: 97
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 0, what: they pass}
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: gortalkel corhalnor ithtalgor, value: 5}, {label: C1, kind: consequence, origin: stake, author: 2, text: quenosel uljorjor fenelnor, value: 4}]}
  - {type: Moved, from: supply, to: trait-33, count: 1}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: lornoryar gorwynmor ithultal, by: 1}, {name: Reserves, by: 1}]}
- entry: 98
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 28
    seat: 2
    text: |-
      wynjorhal ralnortal halithith
  - {type: MomentOpened, id: 98, seat: 2, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: corgordun norduncor ulkelral, value: null}}
- entry: 99
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-33, name: lornoryar gorwynmor ithultal, core: secret, coins: 2}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: haldunkel morquenwyn belnormor, value: null}}
  - {type: Drawn, draw: 15, sides: [6, 6], faces: [6, 5], proof: def50b6a84e458be169a25956cb30d2ef94e51b5835aaba614da8f085cfa3b41, commitment: ea4135ddfe6f8829bc6f84e5ce505b6ad589cd6640466a01cfcb56d780a71012}
  - {type: Rolled, dice: [6, 5]}
  - {type: Moved, from: trait-33, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 5}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: I1Nn3Yj9hoozMecPY6djzaQM5nRirBsOvpelC/B/PgrgFWgllJp/z6pJM1fBlkhp4LlTobeJI5MSOch5/2XGD1qSAzIYlf4IwYO8QN0vV5Zvf0okihGl6YVF5ftVlDCkGQcz+y9yXez5vvFVQEaAemG9tZLILMN/TlNCuaLQj0gwVwIgw1ApEjprWnPgOdao3eJsfIQph15TOrds4ht2eRMxXqYCehk1M615jt5EDhZgaQoDKAEPMoNqpdmE+FQNoCJISqZQnw43Mx7WkZBLp2eOaHdiAmKvV4HCbxt+tfriwq6Z/zPylvagXS1shIlxFi+HxraDDrbtH22qdsCCW9DAhVHUJr12YbPdf0+jfNZH3c2ce/morugF5UfmBbaW6M+Vqk2a5g5sg9W4fX4yOUCNxi9traUP/jV9Krg2wH3vo/inMVFl4XnBWzPLUUNEaN1ElDQTq/VeJxFRCIpJDogi6JjwNjqser0ZoOIAXEUX7HWQnm+v735hRpdEU0go/ECpI04Xix9Vv4Z8ockZZcow2KplpH7LzZZu/PHh6mKzp+KMZNQwGvqmrjPDkkuWxici25Q74g4Hz2TxJoD7ieXqWJAC/R6/osHUPBbBpO4koFkyVkjG+Z6NEs1WNigHSplrJVMYM/LwCtSDXJWSOC3FRB9vtQt86jYxHfNKvtJo6wDXOi0xk5gjtu06BOP2NBNztUUYg8M6a7Fw
- entry: 100
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: talquengor jorverpell dunverfen}
- entry: 101
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 16, sides: [6], faces: [4], proof: 99ecbcd3a41b00d0a7f6d7480dbc82092fba5837a7337275e06346f09c104a89, commitment: 6d545ef08ef3fe8300f99742bee6effda7e1d2b2edc677a44a29ad008a0818a0}
  - {type: OutcomeAdded, outcome: {label: A3, kind: achievement, origin: claim, author: 0, text: bellorkel ithcorel ashmorbel, value: 4}}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-88, name: belfenhal pelljorjor fenpellpell}, coins: 1, effect: {does: add, label: A3, text: bellorkel ithcorel ashmorbel, value: 4, rolled: true}, how: wyngorsor ossorfen ashmorel}
  - {type: Moved, from: claim-88, to: supply, count: 1}
- entry: 102
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: haldunkel morquenwyn belnormor, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: talquengor jorverpell dunverfen, value: 4}, {label: A3, kind: achievement, origin: claim, author: 0, text: bellorkel ithcorel ashmorbel, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: corgordun norduncor ulkelral, value: 5}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: Reserves, by: 1}]}
- entry: 103
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 29
    seat: 2
    text: |-
      lorsorquen ashtalgor yarfennor
- entry: 104
  sealed: j0awycVTfyUltX3Z8EYmTVQkDAelqm5qvHVRynBIvzFECuzs7DzoMoLNWSLU6Wndge7QbEAQw8RBGwwA0MWyaXpDbDIfL4Lv2LEF7iOvL/qbHL6RbMdLw374LzwRLV+ldm1t2S0/zheFnctZktoR2hwe1gU2ZhReV/Fix9Yg6N10wHE25Yic7jrezK4MUodt45COxZ+wFb1jG4ip7oBMxnLgU6GhCSAbSs5SBa0/slpdTHkn4YfboE53eso7+p92jDPP+qTP9SBOkiNAauaJaQpib7Ytu1SfsUIW8f5nXjly2B+Ne0xf6yHM2CwUWx2a4PILrDyYx4s+KYTxPOJYKPNA0+LHa3AwbJxWB5exaBpuc8YtQPYMgScRRe2vLpZMNvPMNl2N/ri7jbFdYomW4JgEaQirdy0+Q2etbhyW+GpKeuQYWRJL1CzUltZrk1f1ZzRvAusKSkE6Khphhl4GfOYqoPd6+tr//9zJXPHi+DuIuQTHvXRWKt21LbhYwOQ4YMpYRLye0QjgcJQpfAfclCTXkQSoSR+XE14i3DblfQTlUoKgj8ZpAh19cteDw7TDf647nShm8eMaFbevuaG+6Wp83pJwyMNb7kiz5Jeu2tfmmT7VZLivK+OrVFxBTUfQgQtYVqF7UwtDkqFS5QTWuJUIPa752NmnMvyKECeo1UkxzNCtYZVg1MRKJyCB1Jm1m1PeyfiWm89oTbF7
- entry: 105
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 30
    seat: 0
    text: |-
      belyarral osyarfen jorsordun
  - {type: MomentOpened, id: 105, seat: 0, active: 0, character: {id: character-1, name: quenfenmor verralith sorwynul}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: ashquennor wynnorel kelyarcor, value: null}}
  - {type: MeansChosen, character: {id: character-1, name: quenfenmor verralith sorwynul}, means: {pile: trait-14, name: ashlorash dunwynash wynnorgor, core: vulnerability, coins: 2}}
  sealed: PjP1cDSRHj5Gm8LlTMKALFENh8FEurbmp6yMPKU+N9Li50tKyahc4EVef8o09hYYCzFRLJVHGYDUBEgR1jO+bqXsEubDWe3UUtSTIK3w6v8SNyMAb48B7ZqDP1CGGjeQ7tv7/qaTXJ0d9ERX6HzesFBhxaFYMiP3D9+WLCTP3taflwnwYLGj4JuioL3y9Wg7FdOpP1Q1MLoKhB2A1qVO9h1wNT9Rcs8ukpLLrjANmxTzthMn2lWR0UR0C2nPRU3DGtiGgRvsqmieqyG7ZrnfZ78afux+R8406QyCBjIDW7toYVXCGhGf84WawDUGT6+58hUZLqRHSdr6yxNX7iuEQB4uNa0sjQqrBLB7dYg3szuwpvdE3kkG+Gie7WRhWx1RQAZoFkHA0NEc+f47vupZGWceHj/8wmfOFjF2BW+4bcZ/IsvdQ4UXIkqU/dyCH1Ys4SYC9JlKVN1hMg1CproaICtnCzfnYDr6Q8MJ5BKFcfMJd+Yt3gR0tFnroeFz/bf/OYBiAriWqhq4zL/Vk30thpHN/o0R6hPs5dMTVCnB1YS8C0mMMSWS5jBK2/qIE8QeL0zSfHBeOBV//n8RbVXefeJznJRSxjmL2zrZVW5GCY8hOFp+nqj6oDCdq9p/U2UYZXAwdeYGBsZGC+86+nuKZSnLZESnuVx8QWeXX/7QZ64hoKmW1HZv9xuGRHF4pUGr5Vmr3CQHb1PL2RIx
- entry: 106
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RollTimed, later: true}
- entry: 107
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: sorgorjor jorhalith elbelith, value: null}}
  sealed: H4sD5mbdKi+OL5fssSDIuRqWVSBR4bakdMWRhFjkgcviZaq/AJYxOYZKD5VsEmK3KYndEdR+VL8ygsvxwqvAJD4o4kvPXJ8oGxrph47lTws+5LSq0FiDm7YxOIk+ysllM2UWk1a4l+rDS13isKCoavNaeSV16kshcWYmfIwJxhUg4S6qVYGMhZlHIsjsQ++AJuY4HXeXBhi+RDpGPXQQ7VxB1H8tyJCa1JXQeS+4gkMe4Vk88Z+9lkgLCfB+7A5YDoXJ435Y+wZ2FX4z28Hb6zO/Re+McwbxWtyZYYimOWeoGir0oGEzeAoycuTJy+eGj7U+KdXImHBPZ9h4b0HWd8B/akOJqXpcAEUYLJrKIYABkgkxDWvClCLIorghoiG0J8U5SnTpEBn02YMh7mXx5XNppFAzu8n1x7nJCQlXUFI/WCiTtAAlFp4q+PJYqJsIyONRWU6+7RbuaA5o/McR6ixQqfnNKdhR5ZNSNCl0YI6dPQsiV3R67eQHLQMoB9jlxNhtj7Agf/bSK/srLLxlLK5QnXiaDJ4w4uksfD1VsY9bc5Kwb9duEImIyvddybPsAJqOnDjR0ITcOzbMugI7IJfjSMyAZ4rG/C0RH2EORe1OJm57oFdOKCTd8cDFYiCtJMTCJGACbZQAWM3Bx5Y4NG+EyDfksTFWuItt1yjY9flq5CjY5d2NPT0k7zUW80t+KXav/nTMRhOE42mv
- entry: 108
  sealed: O/F7QKBaT6tEwifEXdxLlgg6sYIBlAXZVjK/ZAQfHPTlnKGTK5vSY/O2qsNCZOctytphHf0dH/5633lXjG7V9879LORAyTAJ/WrcG0GSkmp3lFAllz5pz5AqD5xTTt9SOrcZVakMZDnr+snzbG3SsM042x8QwViPro8p1rfGWaeSCcePWPtOG0/a2P5kmxialHzFqxUyc9A6K2r3H09MDCFcCofoI/S1YS7a/OSpvaPT/mOKn0pWi79ym7fhHiOiVP3J5fiXd4hwDbBU6vvUXlZ6pRTYJwJf3QVnNuByadInXPmsvxg4GwoKnWyqM8wMRm9XY5PO5PZnNUhCZucpfxjGz1WlD4mFWVBq1n38d8DPMIIaDDSCcZ44P71aGBp2hpMzLHg56XtN5z1Y7Z5PGlCkE6hZ8RoV38geTfcV9hdKzkUJ8Bs1kXVkAB09gwCRAVu5n27CcB6qX7eKZGfmcqPTTvpZz407tqE3SPgmaYYXXDF8mjcTvUej5pB0TFdVaaBHJoxCZABKGcsUdKSnqbOfcpkou5OB243hm/vT3ulapUfa2RqMU5ZrKC5/96VJOo/Y3Y1hoLzE9Y5c8NapOsZTtWL7pZ6WCJxdg0rFPuXAC4bmzB+fgU58acxkpqtFR6TeYh/wPbYIZaZAPK5vKVPr/gs/zHa3gzRF7cdjIOuzWMMBS5uYdGXgg0FdIK21FtOhTrJPIEjxS7W2
- entry: 109
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: RollTimed, later: false}
  - {type: Drawn, draw: 17, sides: [6, 6], faces: [3, 4], proof: 9f2cda27b95dd824efe7b68b15942e951110be4eb8b6d49e31eae7a12cc4d59c, commitment: 9ff4dd040f4cc7818e14262c7bab7c3e7097e7c8043a124a745a04c89fe72b08}
  - {type: Rolled, dice: [3, 4]}
  - {type: Moved, from: trait-14, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 4}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: IAagQ5uS9c42C4z1acQncsfSy1ppWXoiPSvzlYdkYKzmNn2BaehkWsdExsf9ZmTiRICP5UJeqz4fdv55qPPU4MWcKEnDI+ndreWwh1GZpf49oqzQTHJOkCi0BCAyAMsz5j96VbG6y9flHO0qgJaKQDHyR+xJB/btRdKTOilSacf4FpO85GAY+UG72YJ6KUe9op93gWTxT4O3ZFpsXp5QLSBarHjLS0EridUf+EEvUKng/zZ0TWwjFUIUCC0boyPQ7qnXzEwwxvutwDVZ/bbG+CTX/MrPYSahzoVZ6E6yV7tSwdll2IGWT0WeS5px3jZj+9UdjqufMpLzxNGl50KOiCIdqnnXN0KMMZTpWouat6ZrOSmdBOXjNMjqDojLR0lmXCKsTuTSQ94/xXIPuAqF1YnFj6xVS+70gyWIu7QazY+EMYfjjk96TYVPz4BmDriJKoQbDjWVbrysZUGUwr/SZuTcFfaIbGhVJGzlKVwQf0s1xf/9dCJK40aKg3JaZp92I4i5lTiyd08WVG9ChOAKgvvHPZ40ZrD+pKhJ1l/hi7sX/lxGBsMHwm8qzcF76tUE+iibo3upcQlbk8GYjOYDqwBgSKeetmGG+2vhtls1PaBuaG7oxrqd71GkPBAN2al2CxUpCsedtIUNQxIpsdVXxj9XBXoOsX+F8khtzYwCjVD9rHzRiZRAqI5DgJd4dXG07kfEj1pZbfWCoO2+
- entry: 110
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Left, seat: 0}
- entry: 111
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 3}
  - {type: MomentClosed, character: {id: character-1, name: quenfenmor verralith sorwynul}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: ashquennor wynnorel kelyarcor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: sorgorjor jorhalith elbelith, value: 3}]}
  - {type: Moved, from: supply, to: character-1.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-1, name: quenfenmor verralith sorwynul}, changes: [{name: Reserves, by: 1}]}
  - {type: SceneEnded, putOff: true}
  - {type: ClaimTaken, seat: 0, claim: {id: claim-7, name: fenwynsor ashosith fenyarith}}
  - {type: Moved, from: character-1.reserves, to: claim-7, count: 1}
  - {type: SceneCalled, number: 5, active: 2, guide: 3, mustReveal: false, surrender: false}
  sealed: vFmuLgvPvCX0obpJEfVIOb755lx/Q/poOxFnH375FWu1xHF1dz+OME8RuNWWh2qb7e5K32yEQ1mGaixb4FnDu4V2k2hx5QEp1QyYTd9nQEzyOXB3e0ZPvahDrq+kNspDDJjApFAPRq11Cma76K9k9eiTPvx+Uu+OyDs7UQJGWPOXUOJ4aItZhPtXgA4lGTQldYsYNN5LVk3l25CwRKJ7lx00C4vkJAcXk0jX4MmkDdpRaOzh576nCmlUqmfzERGlOrpHebiVauu3HMjfeg8WpmgALg/Y6JuW87PSCNeIT5DYAtSzxkPXBwcmMqNT7zDTgaI6aJDwwkZLBEg9pxNss5lnTDypdTgEqhga0ehLN2YUEE61FRqFpL1C1ygrzJnNZAVRdVHmHyyPKl+muvLTVI8PTSWpwkcBvLS6AgYLf5fHe9VPQ1J+lMmm+W9IKSLbOWabznBRceoZV1mrHbLKGMoAFl0ce4oJkP5rw0Nbgaj1PSeCsOMQt2He8xD4X7D9lHwX6uKuk3qsM1R/dr8E5vg/x3WudtmaKLCvYG6mEpGWo5d3nQ3KCnaVP60DwKTJx1II07iylSCVjU3F1PnwBvAMXkuV21OV4ThsvVG1xPhNXMQe+cw+bENuRj7B3SC+Td1PxlJo9FaVY49wrC7hgWUWHvq2J01BDQpGIG9j7RGqZSnGjqYqB21Mb9ATH9J0pZYPK/OLBHJvhWdF
- entry: 112
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: sorosver ulkelash quennorwyn}
  - {type: ChapterBegun, part: Laying the Foundations, title: sorosver ulkelash quennorwyn}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 31
    seat: 3
    text: |-
      osulel eltalash wynyarbel
- entry: 113
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Bolstered, seat: 2, what: {id: trait-74, name: gorulos ashpellos pellashmor}, coins: 1, cost: 3}
  - {type: Moved, from: character-9.reserves, to: supply, count: 3}
  - {type: Moved, from: supply, to: trait-74, count: 1}
- entry: 114
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 32
    seat: 2
    text: |-
      halullor kelfennor kelfenpell
- entry: 115
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 33
    seat: 3
    text: |-
      sorithmor kelulith belhalver
  - {type: SceneEnded}
  - {type: SceneCalled, number: 6, active: 3, guide: 2, mustReveal: false, surrender: false}
- entry: 116
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: kelpellsor eljorul morelhal}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 34
    seat: 2
    text: |-
      ulbelhal halgorsor talmorlor
  - {type: MomentOpened, id: 116, seat: 2, active: 3, character: {id: character-4, name: kelpellsor eljorul morelhal}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: verquenos gorhalwyn halraltal, value: null}}
- entry: 117
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 35
    seat: 3
    text: |-
      wynkelwyn taltalul loruldun
  - {type: Readied, seat: 3, ready: true}
- entry: 118
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: kelpellsor eljorul morelhal}, trait: {id: trait-118, name: ulbelul quenulgor dunwyndun}, core: secret, spent: 2, coins: 5, hint: sorverwyn verralgor oselgor}
  - {type: Moved, from: supply, to: trait-118, count: 5}
  - {type: Moved, from: character-4.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: kelpellsor eljorul morelhal}, means: {pile: trait-118, name: ulbelul quenulgor dunwyndun, core: secret, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 3, text: sortalul verhalith wynpellel, value: null}}
  - {type: Drawn, draw: 18, sides: [6, 6], faces: [2, 3], proof: 5e766e278e2b0b1feb88b50b65ed6fe5db6e6b9aee12acc0ffd8ee72719735b5, commitment: 244ff3403fecd199a23a40557a9978e5f7e44abc70548059fafe1523d73718a6}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: trait-118, to: supply, count: 2}
  - {type: Assigned, seat: 3, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: MomentClosed, character: {id: character-4, name: kelpellsor eljorul morelhal}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 3, text: sortalul verhalith wynpellel, value: 3}, {label: C1, kind: consequence, origin: stake, author: 2, text: verquenos gorhalwyn halraltal, value: 2}]}
  - {type: CoinsSettled, character: {id: character-4, name: kelpellsor eljorul morelhal}, changes: [{name: ulbelul quenulgor dunwyndun, by: -1}]}
  - {type: Moved, from: trait-118, to: supply, count: 1}
  sealed: UnLs3xnETQeyVqBTy+KfWtOaZtmXCusL/i9VC2fsPfB0aieFBYcSLtPZWOhxCZla1sgcgFyMqylNghLQ/9IgYuqyjwC6IP0Pka45+fjMMzA4RY459cw+0CaO6j6hssykASnQb5oGWhPeYDOrv9DzsIFFVSe/XUhF5mz/bIfzMu3wq9suHJYUZhn3TIqb5sbeOYka76pJAx7RXc2RzFAlM+CN7M05LTaZltx5ht8XMMlxONU0ApgSU8ooR2Cf1HFgPsSIU3+2PcyOqiQ1ZjrWWJMzMZExQGRFkGagV7Jb4oto3fNXu3nqi9Gy9mWDSYXVq24wKqnFXnZvn9yHE9Ue0YjSoFXcIsOkZ96QqsgMCVSiqjqF/269M9cAJvkvhZ/hUJ92v6DN6l/Iambr7qjMJzYQkfRTbM6CTilqSqwe6/Xi79vmwWRyC36q7mbQbgT7YPWkZzRWrp2I5DFK9/L8nR7Q9RyXiJw4jOc6PjpQrRw0xULZd+pFLfgj3CZaenPXj9M4yv4FZ/ttne8iMd2SIFFFmMxhyPo3bR893c8tx9fSqX+AWyz9n3EOJAOqCo8o1CGnv3kpaZtMftk5+0WP7c3tLBUDGRWLZuW49uHjQd7QMiRuErZTRBc5P1sRVhXxBpkSfucpZ77f32luQoZIEDyDB5xXvq28/TZE0l0AYHnjd1mMOA1mbl0H5ejFEjOfnDKt3Wh/onXrz8W0
- entry: 119
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 36
    seat: 2
    text: |-
      osithcor morpellpell dunulel
- entry: 120
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 37
    seat: 2
    text: |-
      ashoshal verquenver gorelbel
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: consolidation}
- entry: 121
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 2, ready: true}
- entry: 122
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 3, ready: true}
  - {type: ClaimLeft, claim: {id: claim-6, name: ashfennor ulosbel raltalkel}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-10, name: sorfensor fengorjor wyncorkel}, how: discarded}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 7, active: 2, guide: 3, mustReveal: false, surrender: false}
- entry: 123
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: jorcorith sorulbel norhalyar}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 38
    seat: 3
    text: |-
      halashdun corlortal ithfenral
  - {type: MomentOpened, id: 123, seat: 3, active: 2, character: {id: character-9, name: jorcorith sorulbel norhalyar}, target: vulnerability, holds: 2}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: kelelul ithcorquen osquenyar, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 3, text: jorcorith sorulbel norhalyar Gives In to the Vampire, value: 2}}
- entry: 124
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-9, name: jorcorith sorulbel norhalyar}, means: {pile: character-9.vulnerability, name: Vulnerability, core: vulnerability, coins: 7}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: belashhal oslorral norithdun, value: null}}
  - {type: Drawn, draw: 19, sides: [6, 6], faces: [1, 5], proof: 59968138d55c9e5f877115796fedaf36fe4a769073dcc2ee9ccabaddd0bfc2f4, commitment: 193c47c56828299bfc342d0603f06f0ca6459d0188b6921f73331f37137782bc}
  - {type: Rolled, dice: [1, 5]}
  - {type: Moved, from: character-9.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 5}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 3, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: QwFG2K/27PZTkQZ3wX1RsqXT4GeF0Z0letSxLwF1nK6OwI1dPTipHng0JofZLaJReuPgnMcxgrPenDkOf8djKelTaACrk4+jBqVk0bdz4/jqzqnyX6YTG+VqZb7zlPtmGLy/8jgBvJ0+Bo+tvRqxYDUCONymRPl3k5WT/TKODo6kSUIrdTJwHSeunrhTBWFH4GRdlWVxIceK+ze9REZAeGe4dpJ350Mi5vn9n3wU1SWUU7/2T/MZ17Skh3EZJpJEzyWcrsqqxp2iFVH7JjM9H5BugSZTNEhiQ5X+ipdsb3uOo1yDAyMuq+GGX2WbXM4jrEz7T9UixVq8mzo7IIQ/Dp0mr9wQtRdf3rn9wtQSsPSC+wFb6DU3Akelw8k+vQvW/fgfk4U5sf9G8FN/g8uiLU5SIWPsxsqI/zEAlOD6PsuPuNFNBO8mBa17EoIkPGsJXYz6WwK2+OlTCNE4z9IS+g8X0Eh8bhm3ZIv2KPRjNTZxEMB2i8ntf8udhq+atIXM5loCXOYT1RHfNocvqoxOicyWrGDkm62iEgV/ooJYeizv4ktCDhB+OKCCgsUTb6zrwyUrI2NWVXRGSbiIjH6SZD+Rs5RnGZwNlIIRIk4NPhR/psyX4w7hv8SF8aBbI9eOAMbxxERLDTZ2/svOgEGlyeVv8WvZrfLBtJbOTmtCmNKzxmQtJ9LXH66Rd/WbuioS18P3iFg8BT+yWd8q
- entry: 125
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 3, guide: 2}
- entry: 126
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 3, ask: bonus-consequence-123}
- entry: 127
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 3, until: null}
- entry: 128
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 3}
- entry: 129
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: elosver sorsorjor beljornor}
- entry: 130
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
- entry: 131
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 132
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 39
    seat: 2
    text: |-
      ulkelcor ralgorfen quenyarel
  - {type: MomentClosed, character: {id: character-9, name: jorcorith sorulbel norhalyar}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: belashhal oslorral norithdun, value: 5}, {label: C1, kind: consequence, origin: stake, author: 3, text: kelelul ithcorquen osquenyar, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 3, text: elosver sorsorjor beljornor, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 3, text: jorcorith sorulbel norhalyar Gives In to the Vampire, value: 2}]}
  - {type: Moved, from: supply, to: character-9.vulnerability, count: 1}
  - {type: Moved, from: supply, to: character-9.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-9, name: jorcorith sorulbel norhalyar}, changes: [{name: Vulnerability, by: 1}, {name: Vulnerability, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: character-9.vulnerability, to: supply, count: 1}
  - {type: GaveIn, character: {id: character-9, name: jorcorith sorulbel norhalyar}, how: consequence}
- entry: 133
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 40
    seat: 3
    text: |-
      wynithbel duncorpell ulduncor
  - {type: SceneEnded}
  - {type: SceneCalled, number: 8, active: 3, guide: 2, mustReveal: false, surrender: false}
- entry: 134
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: kelpellsor eljorul morelhal}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 41
    seat: 2
    text: |-
      ashnornor nortaljor itheltal
  - {type: MomentOpened, id: 134, seat: 2, active: 3, character: {id: character-4, name: kelpellsor eljorul morelhal}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: pellpellul lortalral elkelyar, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: kelpellsor eljorul morelhal Gives In to the Vampire, value: 4}}
- entry: 135
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: kelpellsor eljorul morelhal}, means: {pile: character-4.vulnerability, name: Vulnerability, core: vulnerability, coins: 7}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 3, text: verithral lorfenkel verquenul, value: null}}
  - {type: Drawn, draw: 20, sides: [6, 6], faces: [2, 2], proof: 2c64c0955891a66d4cf3eec3d28ae103c9673df6c4e0bc93745b9fcb0d68abb3, commitment: abdec8023f404a64e0c7d05198202c9b86350a8d231284f819bc3785bfd40340}
  - {type: Rolled, dice: [2, 2]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 3, dice: [{label: A1, value: 2}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  sealed: q6iNQ8PhON2D/n5dOtYePucTzDw0zCMobJo54dhxo2+qaWMmPe8/BYvU89cc8MmwtyOqqDZV17dm5fHhQY+Z98vZEWJl0k4qlvOdoCD/93nbS39fEsAaSVdJlYVKXrNljmhAfdXQW0vPqaM0Nwwzf4k9WALqPyc5LjFhmDwdvcNhWDXXJJHKrjD1G2ThCUKjCvjP3ypZPp5INmKcCHoo6ntTsmbZ5bggzD9Y2z71YqufaxZkWmiW2Tpiqdg9eJ3oK9TigRwhX5g1g1HCKABS3N5RGRJGRkIbRp9pYYk/tjsBsahgGo6TqQoqe4CL66WYbRJIXg3MtWDy6gTncnKrKNwbQrgv26WrUoMxy1A1pNiAGIz2h9tMGtowIofbVZKpoFl/IzZgSwQzTFcYhAodpDm1jEvxx0Luj2oruP73WjO/rj292cspDbACY/amjk9cJ5ug4ijfRqxvfCkeF6iuza6SISPegcUsveE3I56MZ3oUGGLIFaKu6il0Zn9VTJtNDsPfhcbYH5te4Udy2bwBc1UFvVxAL6EQJFCRXAWfPOVSFZNiykhCcye56RGIpJFUMZQcyS84/HkdbvhE3UEbmeiBmN7FosDjBPHG3fPKLtUHEgkIveUlg/Zj2J2P+dC7FmWcfcTzEquHL8RWC+Sa2qjeipibwG0DNspfUKSEYYqsA8o1AqXj1M2V/4XQAqzgeQA0ctZpIzd3h0YU
- entry: 136
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 137
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
- entry: 138
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 4}
- entry: 139
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 42
    seat: 3
    text: |-
      wynhalel ashquenel dunralsor
  - {type: MomentClosed, character: {id: character-4, name: kelpellsor eljorul morelhal}, by: 3, outcomes: [{label: A1, kind: achievement, origin: stake, author: 3, text: verithral lorfenkel verquenul, value: 2}, {label: C1, kind: consequence, origin: stake, author: 2, text: pellpellul lortalral elkelyar, value: 2}, {label: GI, kind: consequence, origin: give-in, author: 2, text: kelpellsor eljorul morelhal Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: kelpellsor eljorul morelhal}, changes: [{name: Vulnerability, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
- entry: 140
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 43
    seat: 2
    text: |-
      kelquenral mormorwyn sorgorpell
  - {type: MomentOpened, id: 140, seat: 2, active: 3, character: {id: character-4, name: kelpellsor eljorul morelhal}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: yarverash dunquennor norithpell, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: kelpellsor eljorul morelhal Gives In to the Vampire, value: 4}}
- entry: 141
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: kelpellsor eljorul morelhal}, means: {pile: character-4.vulnerability, name: Vulnerability, core: vulnerability, coins: 4}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 3, text: corlormor belyarlor elbelquen, value: null}}
  - {type: Drawn, draw: 21, sides: [6, 6], faces: [3, 5], proof: f0c92c9ddc6622be036eccbea9d917552e1a6052152b5ede62ca82087d1ba95a, commitment: 7a59e534bd97e60a378d6c40a2a153cc377a891c0365916f75f7067b0250bec0}
  - {type: Rolled, dice: [3, 5]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 3, dice: [{label: A1, value: 5}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: 54hpV5PH6lIjlJhxL/u9jvgExOK0VdmKLrnwhkcUPFXXwkLr7T6nBtUmfyC+quGEKKRdLbULxnCLbkU9vm/8e90NiODVzV/zJ/o6mqY9mbYqZmEu6UaQ91Wwnnl4otGQm95XtGg7YkrwTgMgwsjX3hLbjcTvtW5QKKG+idgYBRpvGlmnggR8WLXhoNJAHL14q0WpTL8Q/Ucm4FwdPpiVa1BvA5jPPHcKc15SZUQxVnE49zfPeoynGFBbpD6NB2ZSg8XHTAeyXx5RBkHjVM8WUaJVygh/qhio5YR8Ixn+LmbZungRVfX3bDIaqAZRvLKTRk3x7/7LrXEmQSi9BTTAh46SnZAqa/zGQpPF6Cl5L+6BAqFTi5+7Id6ZEzrSGAAk35yb2nw9dsw/WgEd8q/icfCyOx48PBzge8m4QnoJKKqnXx5MMoVT/J0fzolgcjiPPZ/q0jX35iLQ2QgckA7aGFGVdCBbmA3tF1yAev8bBWDrdXN7i4hvEWNWT6RkA8kCyCmFfKcwPEzSc+Jybs1CISYInKcfjLQluC+Ws1kr2bntdmY5edgwL9jmbD7OQqYh+F8uYG9mL/b3obIIkB9dbqKwGCXGHWUNxQlE2z1IVoIcUzjE9q54PHnTlhpL/xXpg5SU+HCKlUQXVJ/tAyxRCvXEP7GcVbB2R4RfZEUqTR4QE2xSFBt1vzFC3PpIHd+UHYVohPTewOvJ40e+
- entry: 142
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 44
    seat: 3
    text: |-
      ithcorgor ithwyndun fenraljor
  - {type: MomentClosed, character: {id: character-4, name: kelpellsor eljorul morelhal}, by: 3, outcomes: [{label: A1, kind: achievement, origin: stake, author: 3, text: corlormor belyarlor elbelquen, value: 5}, {label: C1, kind: consequence, origin: stake, author: 2, text: yarverash dunquennor norithpell, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 2, text: kelpellsor eljorul morelhal Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 1}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: kelpellsor eljorul morelhal}, changes: [{name: Vulnerability, by: 1}, {name: Reserves, by: 2}]}
- entry: 143
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 3, until: 2027-03-02T00:00:00.000Z}
  - {type: SceneEnded, putOff: true}
  - {type: SceneCalled, number: 9, active: 1, guide: 2, mustReveal: false, surrender: false}
- entry: 144
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: ralyargor gorverwyn lorbelcor}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 45
    seat: 2
    text: |-
      quenbelquen verashcor gorcoryar
  - {type: MomentOpened, id: 144, seat: 2, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: gorbelsor lorralnor mortalkel, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: ralyargor gorverwyn lorbelcor Gives In to the Vampire, value: 4}}
- entry: 145
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-55, name: wynsorkel taltaljor kelpellwyn, core: vulnerability, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: norfental raldunel wynulwyn, value: null}}
  - {type: Drawn, draw: 22, sides: [6, 6], faces: [2, 4], proof: b79646298ccc6cd969914febd120e16688d92de042b88ac09de40a2d7e0328c7, commitment: cca080f3c8b7bd5f4b204e655529a2d940c0783b74b0cf62491fed1673b87751}
  - {type: Rolled, dice: [2, 4]}
  - {type: Moved, from: trait-55, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 4}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  sealed: jET3daz3jyDpok5Nv3WRowdNd49TR7RiQOODnQhcN2emOTjEYfmafkhy6jk2DU6JMI9IT3eTB1SL8Eko72tWNN8kYfvaeU7Mif6EqcOZodRBHGrqIqmb/8OtBuizYA040HYgbjcFhrs+0htEBdFcreexdZM0MRm5UVYGg0kJIgEYnfrc18tQl9ITAHGmSCRm3624BeLiNEOc52uPtmtff54T2ib5dBBYSaJ4TR14eVGdJSCLDcgYK8E3o2FaybbOlSw00FQ7vgxCyc7FweGvZ7e4TL/vSrvdZUZUn3mDshNgq6i0yNSYnDmC5vUi6YF13e/8ul7+mGPtKGdcZHnxpOL5i6ATjX2N5j1W7sKJ2hPTIHdvjbx9/M9RFnIDKump5m5AXOQBZMRQGYS7o9QjDDvCV2mMQqim0OKFCa+zSRsFjtxdbyXsBBf8QN2yswzcr/fnHX052k52axxzD63ob7CiVJndsWVaAo3I49W/y1/s8+xlks2fxeK6qddKGlpD/g1k8hV8oP5yXHyhrUDw9hsZTBKAp1RRBdaftWt2A6PLpgTODiPptp8WbsDmM2DjGBfqNULwhz0O6mH2YneQRQrEGdbiWQNabJ3MlIwDTbOFwK4TFh16IXMwtqgZRzOhV9th2OrbYwFzwC0R+6FvuYxp/ThZeOmaxNvPgzHFBLF+7jPiL026VGY0ZBuTbh24iAdYmKBtqUtR11M0
- entry: 146
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 46
    seat: 1
    text: |-
      fenpellmor pellhalgor ulfenel
  - {type: Drawn, draw: 23, sides: [6], faces: [3], proof: e592890b96bcdb76a30a4d62f4b66b0d7849b374e805391f8dff46ed73e23a54, commitment: 5376bd23cc09950ec947595488ad4e12ae3dab80434a5d44fd984bca0e561a78}
  - {type: Flipped, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, trait: {id: trait-55, name: oselsor wynkelgor dunithos}, was: wynsorkel taltaljor kelpellwyn, dice: [{label: C1, was: 2, value: 3}]}
  - {type: RoundOpened, round: 2}
- entry: 147
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
- entry: 148
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 47
    seat: 1
    text: |-
      verashsor osmorith belithquen
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: norfental raldunel wynulwyn, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: gorbelsor lorralnor mortalkel, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 2, text: ralyargor gorverwyn lorbelcor Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 2}]}
- entry: 149
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 48
    seat: 2
    text: |-
      dundunith pellashlor quendunnor
  - {type: MomentOpened, id: 149, seat: 2, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: lorralhal lorbelver fenpellmor, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: ralyargor gorverwyn lorbelcor Gives In to the Vampire, value: 4}}
- entry: 150
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-55, name: oselsor wynkelgor dunithos, core: vulnerability, coins: 1}}
  - {type: Drawn, draw: 24, sides: [6], faces: [5], proof: ea43a53e3e58ba75786e8a9cf711eb2c79befa584ab35fa15fbec4646b8cb33c, commitment: 69fdae21bd8237aa720898044019b4bd370f88b9e6f6c99982456f714c0cf69e}
  - {type: Rolled, dice: [5]}
  - {type: Moved, from: trait-55, to: supply, count: 1}
  - {type: Assigned, seat: 1, dice: [{label: C1, value: 5}]}
  - {type: RoundOpened, round: 1}
- entry: 151
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 49
    seat: 1
    text: |-
      corkelwyn dunashcor kelkelash
  - {type: SecretRevealed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, text: morlorquen dunulmor sorhaljor, dice: [{label: C1, value: 4}, {label: GI, value: 4}]}
  - {type: Moved, from: character-8.secret, to: supply, count: 3}
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, by: 1, outcomes: [{label: C1, kind: consequence, origin: stake, author: 2, text: lorralhal lorbelver fenpellmor, value: 4}, {label: GI, kind: consequence, origin: give-in, author: 2, text: ralyargor gorverwyn lorbelcor Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 2}]}
- entry: 152
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 50
    seat: 2
    text: |-
      pellkelsor quennornor sorcorfen
- entry: 153
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 51
    seat: 1
    text: |-
      yardunmor gorralwyn belralwyn
  - {type: Readied, seat: 1, ready: true}
- entry: 154
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 2, author: 0, target: claim-7, name: fenwynsor ashosith fenyarith, gentle: false, why: corgorfen elmorbel osverel}
  - {type: ObjectionDropped, by: 2, target: claim-7, name: fenwynsor ashosith fenyarith}
- entry: 155
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: scene-9-7}
- entry: 156
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
- entry: 157
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 3}
  - {type: GuideChanged, guide: 3}
- entry: 158
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 52
    seat: 1
    text: |-
      ashquenral elwynfen yarelquen
  - {type: MomentOpened, id: 158, seat: 1, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: norralpell kelithver jorwynhal, value: null}}
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-45, name: corralwyn quenverith yarquenul, core: secret, coins: 3}}
  sealed: Co0MijF0zj4ifFi9cY4os1YtU5nceDRQDLDv+hN+897AhMb28Q1O2mJAs75eXofVc3PQUdulYKJZDePR5lJ5849UYzhNuVvg1g7H3pRkbNyN72KEYy1NGKbFT4JYquTxQ0F+Qee0hkArrZM7pIgzNeJDZHLMVo92StB/ICM2bbVVOnvMS2V7GQgn5MfHW//q2e3oF6M/BetTJRs/d1Ks/hcGdLZQHksU3eEKlFkerqlpERMAcCOp7FVoLYWLlTczGSwBP97Fihk46E5FW0oIli+56Bm6788qS1HDrdIHHy0G8l2xG1Aurc9BRBAz+HcC76Dou1tle3jlrS8WkyNhFs9uHw3zR5tloj8+s47UCxhf3cp2c/+HZirxBDWMzo0zdfo4FgXF3Mc89tuHrWKhTnuwNbjzILY36D0bPk/R51CjXG4Jk6fp5w/fTUp+7JPi7x6xQ998BGPeC6KgQh2S/DzKhPziVOP4ieUbYGsbmqu8ulrvZPnbA7ksHKYhBROWliVkRg0mW0m4KwrV4C90zwI4R1Sg+SWkJn8A7sMKIcwSF+RUJvj2KbzCfR299w4TkcVf8kLw59IpXTgdGlrVt+GjinRTK3XsHfyKd3S7NHMGbFvW55KAzuwlhKw/HWdVy2cz9YRZPoHlYnGBfsE2tgabq55Obt9LwH1IENTV/mAwEoWWw0eizjCaUT8bfx8NHIq64dPZ/NqHkrKt
- entry: 159
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RollTimed, later: true}
- entry: 160
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: soryarpell osdunjor talralgor, value: null}}
- entry: 161
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: RollTimed, later: false}
  - {type: Drawn, draw: 25, sides: [6, 6], faces: [5, 5], proof: 5d2baafc11994e7d610e7d25aaeece5af13eb29c53bb663491b92193c090d25c, commitment: 21bb0fc7168fed42eb9378203043390178ea60f46e5777edb9c67b864b40e126}
  - {type: Rolled, dice: [5, 5]}
  - {type: Moved, from: trait-45, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 5}, {label: C1, value: 5}]}
  - {type: RoundOpened, round: 1}
  sealed: KRuG0XewA6PGCSbzDKnwES9lymKWB6rJHfUfFSKrGL6pgf7CXSNnG8CxV840J0Ev0bLYAc7ivY21V8Swm/FWHGe/eyfeagS2ccIox1YeDi/aRcqtmoSVqUShKoT13pSzHfj3AOIFRLFnRZJl9xDW8xlRRYZiRSXIiJkklcrskDU8NVWGroraO/7MFGkebqAO9ayyEGGcdI2lGc3R1AIaWMPzbVmRCk6277JEMo/DFfvex+yHPtVs2aXSKT3P+W22KauChehjYyRdDgvjlV/sdSxt0g6WwQP6x4GYDJTmvjeN1EzaTw76UbPTdwKoQhnluxMn8yJLqp3xeByVgYgGy5Y4FwV1akxkH5uwcBjW+kQa+r9JMIo285wRmMkmgMg3+yy4bUVgGlyrxShLxQsYxQpBAKMA+f0U5qOSVy75P8xDjoqrCbD++3TQAVKXsXoL4eBPq89pdQMrsgzmezGUDDW6fopdG3Hg7n/SiwFAexPUaHp1Y+Eak82uGN4xUriy/O7o1Di/gKUcm2JEDyzryOMn9IZ7k2tpa5oE4vB14XUwVsHk6I6OVKFk5ud9MQEQMbOEvIhm0VZ+r8BQ4yFwMaQ6zf/fy1Ao4TeMDGWLQR1QHqdSmTebtjz+2Oejj4XNot7YlgaQMCyCqALOHnUgVf4F+QqulNKG5ir+KsYn1GXpFuE0JjfZ6mkmLUx2n76FHIYku7bVQm40Z4KL
- entry: 162
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 53
    seat: 1
    text: |-
      jornordun ithquenos pellralcor
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: norralpell kelithver jorwynhal, value: 5}, {label: C1, kind: consequence, origin: stake, author: 3, text: soryarpell osdunjor talralgor, value: 5}]}
  - {type: Moved, from: supply, to: trait-45, count: 1}
  - {type: Moved, from: supply, to: character-8.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: corralwyn quenverith yarquenul, by: 1}, {name: Reserves, by: 1}]}
- entry: 163
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 54
    seat: 3
    text: |-
      yarmoros osdunral ulmorquen
- entry: 164
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 55
    seat: 1
    text: |-
      wynelith halverbel gorcorcor
  - {type: MomentOpened, id: 164, seat: 1, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: ithlorpell corjorkel kelmorwyn, value: null}}
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: trait-49, name: vernorgor belbelcor kelkelfen, core: secret, coins: 1}}
  sealed: PYlIkmAbw41QA9u1p8FmRLJDHQfQXJwO/bRqpf5A/Nj6NLLrq9S5s1ettXzXe6HMeEIHvgHGVig1p3jhQCGeNY4RHoTjFbIkZzx7BVwwmiTlhjuJP0+4AzPYMiRLrkqDwGxhqwR2hIacp14nCO+FEkcIb1+a8SgkvoKWrqg7r5bFTD99KTPioqUKqv6FxQMcEcqsN8cSnNJeX4xDtIh9RGkNJIMEeUJx1fH6Icu3XoWexqfD3tPiJXaAWbxo+pFFz/1l4ceANH3N0OU3idFnPx2idfTlbNNvGj28jMRyQOdlazTtDAnRYsba5/jSPICQjyHe9bPDXQ8lTYTlxM5l1cfzZOL0FFUQj0I1QFJK0ZZ2tGWGpCRHvuGgTmlV7ZRtyDlp9zcoQnjRvWaLBrRV8KL7IbvU7axqcTl435Qh/01dwpOUcjRefsa++2WUWMp64VDswG6/enehvv1KkN4/kCHYZhUwarTHTHQtT6E1Hb0yAJ1utDrGsDleQvSw1sMaNFFpGbds455RkmK4Yz+0hXbvBVqpmGqM8w1+AH0hlmaQViOfMw09QkAuOmGXCL/k3/jSzIsouTQSq6NDWcWcAp85MNxQrLntRMy9iY8sYi6CIgvH5Iu4Q+Om/kMW8vzsI3+cX0Lq1iDTt7slt7mzcetq0zLUK2D3g/gHGz4Ntm/J582cxC9FT2SV/L2pTLxtxZ6LzZmRc7fc/o2Z
- entry: 165
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: GuideHeard}
  - {type: Drawn, draw: 26, sides: [6], faces: [4], proof: 64703c1d553405dab5f53460bfbf1fdc6a48930cf2db1705325966b757c50c33, commitment: eb86db828c3d53b962b83ab03f814b54c76cfe98e2ae6818be5543cd301ca08d}
  - {type: Rolled, dice: [4]}
  - {type: Moved, from: trait-49, to: supply, count: 1}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 4}]}
  - {type: RoundOpened, round: 1}
  sealed: 8ukFgp18O/IgpWxR0RJeCPxXtK1Tm9BwumHQxq5jkvfC8BdeOYG0MlrZPrVsi8hjJDixq49gUZ6tej3yv15xVybQWghzc+AIRwi6om5zbuvA7Q+7225V6Fvz5sUwBjiijSZCGDRACc4pIMJPqujFkSa9qDBP/+2kHhC+mp5NbeZxb3cR6MjhGcecbnZzlDXx8Xp8fyrM+wW/4DV/E3XidrTxSqlOrux0S0Pu0eIKoQ09g5jxwIWyI3Ez3k5VGafLAnpIgbGLOeYYzUJVli/+JEH/50t0iq0s8NugatqQrhBGXPMJOTrJoPSia8GRvzzCc/bDdHeXwg8MuNzIA9KTArVTJAbC3WWEpfZTcNyvicu00OuDnGyAvMsEf4VWbIJ//bOZFj4Zh8raJVMOnqWjwoQhdsU6PBugvLwhB2pvnYT+W1/c9awJn5ySTmpmAk/hYcyMcotitWUpYhPdLoTdbybU7xc7YsC+hBl/Tm9LMFbsvrCG9wz38np2qw9qveJ9ZHVZJ8WwSX50WMflR8EKbk6FjCiR3joQoVNQd44qElJl9Fzpi2rgYh4kAPO8aZoL5XIKp1kHVaqG8OShDBEvjPTayn7zc7tobg+WZDsgIEztgE5eaQ5GWB9CkQ2z5STCxymYUmGXU2XtBKmlVgcSs43VL5H8GtLliKJokKoJ2MrHoa04bDL7fb9d4z1shqs6qTXHtPVSMS+5hD1i
- entry: 166
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 56
    seat: 1
    text: |-
      dunashpell corelcor talsorith
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: ithlorpell corjorkel kelmorwyn, value: 4}]}
- entry: 167
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 57
    seat: 3
    text: |-
      ralquenith ulcorfen ululfen
- entry: 168
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 1, ask: scene-9-14}
- entry: 169
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: null}
- entry: 170
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 1, name: corlornor sorashbel fenjoros, was: Ben, entry: 170}
  sealed: CXB3ahpCri1sxv+IAMS6iJR0mVSqPSwvY49JpnmjYO2oCSKD4RGIJAmHMW92pqonNUd8uecDvbz2m2gYPZK2ePt08dbXnAkuQ3jKbeCMXkDYNlNtL6BYyMqq4BhSBrLVgp8OjbAOng+ckgLaJkTHPD877L0P4vyvUaR8M3lc9gfUlP5lEZnbxCQrKxZPzNQs8oxjm+hIowh2gro0BdSOvJopgpoZyyCDezpA/X/MjYSHF3rHz59ZeXeUY7JQ0l62biXO4s5pVNRQOqpspoZ6qwKwqUP2CjbsOWO11S7EjDaXSP29Zr2mAJEfs/SVMurypqiLdwKM2IbzqfSymgvrRehWoS7ADXyGXBgJFewRHtRHCgKx3cZhfxeaXNKPf114N+RczAuqIOC6aRyiNSkCQKjMNg2nuBt0PJCXjU+5COd40qrhh8LfG276hqyUG35kEAYxfJp82A/1z3lpSqzjcynPBW7wPxcyjn8C3fhqbDMtuRks6UJbyy8ftzS+A8lAeTBlc86Q/qiLcDMrU0E2tsreDOBMz3sFGwBpu1Nl3JLmjs/jH1r1bip+KMFxAibmvld1w9PMyIzZNmgTs+SIAsmWzt7S0S/qqQ0fww+AreLY+GjU8OiRynh9KCS0f0eTudobMNwYfit4I5Z2sXR44zxUvkXlyqtBKw1Maa4v1SZSZHwots0z5Q4eTOWDbDxcpTev3gZLhIG0AkZa
- entry: 171
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - type: PassageWritten
    passage: 58
    seat: 1
    text: |-
      ithloros belithhal vermorbel
  - {type: MomentOpened, id: 171, seat: 1, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: pellostal dunyarash belwynsor, value: null}}
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: character-8.vulnerability, name: Vulnerability, core: vulnerability, coins: 5}}
  sealed: J7flcV2X3918Plg8kHG5nH7YZZPc/L1aQD699pHm954blpedjnRxzVcnn26iq2SBTiowXIOrMk9ggAOMj6ixwe12yFaESnkYCrn7pIcopFoVWRRYSJIVOEYyziajEAYAojWSWvUSShzV2BJiezne/jpzhqFjdKAj01M/nMcDHUAclBJwjJM866/FAur4WmiVujCbB+qdAQ912WLcXV362AUFxmcAUvKw8z3EPbefq7Obj5i6lN9eueTp7rwV2tuMs/ocMiiXIKKc9e5y+PGRwUxtibU9RlPPxzNjW1+q3McHWoxWmZK71GwrmRWG5FjVqR3caUHCQAYnXGGLU1svqT4AlZ3MwDXL3rIb3AhNc9mO2PWMC3iJ1BpP7WrrbVJcKP5vi3qmDm5HbXarr7WqjdDXxtCaYW16DOofNiiusNYxiv5zCJKXgTH1IcjGlazAGK2iQCCRZDm/LL/oqf26+4bTLme0NPz+R5tJpKb3kYoFUrZSva3XnrlMmDDqmp2W+zDCkz43r3O9mv501MQ6m9KV4NGD3Y6Grf5pHQUyooxY5VyCeBMur3ZuNuctHNXng7YoCDNAPBcKG1Kf6I9Ls8NVd5iDX6ZaRh7bYdkFgahvO1l2qGIycTJQRaYJEldwAxC5HpMOXRRyPVHrMPg3Tf884oH4JXVpvZZ7JXMIQzD3TIGsmRQ7nWxHxAktBiW7ebBR2wotBebThYxh
- entry: 172
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: fenfenkel lorwynver elsoryar, value: null}}
  - {type: Drawn, draw: 27, sides: [6, 6], faces: [5, 6], proof: 7d1312a0f8c9f076c4635b8e4c12aad7e8733237d5f913cfe3a4655bd4c551f2, commitment: 63e97874101377223c23f7772b74fa938c559dd24f379e2506d39132700a9c0b}
  - {type: Rolled, dice: [5, 6]}
  - {type: Moved, from: character-8.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 6}, {label: C1, value: 5}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 1, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: HQFrQb7Z047oxS591WeDKKqCR7EHNxIHNb332kMZOMMlX83ZmZUHlb/6xYe5+jxP1zgd1UxYHryzzJe+JeymfeqHyREiXOyxYJ2cZpb42bd1uBLQI4Usb7VG9xOp+DQMxwvTWBXHf9bJzTIboPhULS8zefS6iRhgyRin+fU736NKJZjhEH3tCaIez2xW01uYVHwBnVlemOVi45LaZgWDn+9PTUAV1IDgKwQd5opfimemZw+hCkN2JfW7CzJNzqU8EU0JivJXCbVoYW8LVojVNWMqjIz3pXRCHZ84W8YpKB+cucguMGNorUUq/3xJNOcWvEsDyiNGa99YP73svnnz6tTM91254QGp0vYcwW4Nxhfq9YsBoXNNx3JaY0T/FPVBzRgUdf40DMp+2oncAWT+NgiESz10QEpzQSXENIP6MvhBQKPKUf7IzXaBUbqHbDF1NiLJKCBWJC42s5n7RCkQfiZBcldvVCThmNc2GDVPPPmCX+homCg8s9/+VEnzbIQq1m3W1na3UWgr+4n+D4bnFnNjGzshhs+1Z2Wdd1jwogpQerQ/G0DxsLXL637Chp44ieXKkEq0wH9v6J8gPuaANhtRnew6LvgQon2+4qooNmPK2Ckblb1NGPwJlcOmiqy+Hrs3VuFKHC6OsN7JTZELlf3AK1M7Azv10rqsegXtrNgcZ55G9LyoSTXz/mpA4EWOlS51WWpjwqM5LsfS
- entry: 173
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: talyaryar osdunsor belfenver}
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: pellostal dunyarash belwynsor, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 1, text: talyaryar osdunsor belfenver, value: 4}, {label: C1, kind: consequence, origin: stake, author: 3, text: fenfenkel lorwynver elsoryar, value: 5}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 1}]}
- entry: 174
  sealed: ChoodQi2SOWRxfXEuS6aoSJMXXUm4lMmBDyEjx+YkyNDphyRTEoiUtSLUvPZ12CiNxlJJ8xfO5Y32psJZCUet7ZRVlANmxOmsePMkQV8luS2RDK+Xr+m7VQDInBqXrWSyeKVuWAPmb9c3JkgOGTimv9wp1FMpsDgKfUlhskBhrTkwiAGjbqxu4JYdLPWwAwS1CjYsbgFjvKXoVTAtZu1CzwAKRcg+0DKP8Xhk3theA/hVLM4RDHRzETMvDeZBn4RNHqAVAOv+E8xtfu5GHNexcwqxZctpAAz0keWXpaNgzGg3+n3iTPonP4Kyu7e4USf+iS9bbYeoB4iEmQjtz2DEFxQkaUrizK4oaxZkHGI2h3VjI+dXWhuUApIq/msirpRS4CMZboUZxOkgqtBfxl8IRnvhfd652kekK5wLad1WJShrOxWuOUrt0s/YP7nNlozvY0RU+M6VTo8Hdi8vRUcbC1Glnp91152UB+/Rid4eJtR5QyvSlJXPkGzzSVBFbxtoJ359lh8fEDV/27SVmg8pFY5To6tfo/LI4KEeDlRAPCbNfsFFHdrR4FIwR3nc1XnXpm1+bGhaVloSYV7x9c31hDZKh/CFPcBnIbucqvuZNQnAHK+5Dfa8WpfaSxm4Iyapz1HFU8piLAtpoI+PTy4uqyQJ+k91dgLAL6lYQ7HE0NZwcgZpSuoVJD1o5Hlykt80TT+qlZNvNRjAzUR
- entry: 175
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 59
    seat: 3
    text: |-
      dunelcor belgorlor talelnor
- entry: 176
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 60
    seat: 1
    text: |-
      kelkelel norquenlor morpellhal
- entry: 177
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 3, ready: true}
- entry: 178
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 61
    seat: 3
    text: |-
      ashverith wynulnor kelbelsor
  - {type: MomentOpened, id: 178, seat: 3, active: 1, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: dunvergor ithyardun belwyngor, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 3, text: ralyargor gorverwyn lorbelcor Gives In to the Vampire, value: 4}}
- entry: 179
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, means: {pile: character-8.vulnerability, name: Vulnerability, core: vulnerability, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: wyngorhal fenithpell ithsorgor, value: null}}
  - {type: Drawn, draw: 28, sides: [6, 6], faces: [4, 6], proof: 4cce8da473efdaa2712700c3257e6382fa53b121908307bf0e78484c9cdfa7ad, commitment: bb4bcc65466e565f56c3a69e952613b470d6c061073538a7c0aa4d78bfa22ee4}
  - {type: Rolled, dice: [4, 6]}
  - {type: Moved, from: character-8.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 6}, {label: C1, value: 4}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 1, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: mAkMTLdNy4Foxy66hvYYThLvAQyz5GWeeZq1iKy/708S/Y/vEwsGGN47cgnUfNO0fcOs8xToxK9HdDLnFVvSLBH3JFUfrQ8JhwecZ2IhsNvTBuZNgaETz+x/J2C8pI/IWDSKiMkPnoJNaKIcxD73DaNLfbmXMtxcdiCXSol2To39oHIaTTd6jP+anMWOd634/VeEpTbiy6Y80+m+tYbllXWvE2Yk5fHUO7o9UzV4FP6IiCXKuOzfxcPxAq/PbL7uqvUXTnjZ7JfKG28zs6pRkgXkR7cXfFJR6zX0xFH3147t48ruji8TkXbktbb6k/JpIXxkgMj5fy9fuoSA57179UZ3YKJB9MDvg7k235DyO0X8jpN2pmN/ksviYeWJ9+lZ0Ebcp0PZHx//nt4De9VNob1g4OJhvzJ8imCy8V7g8KsjxXEDjoiMQtb/3W3zzPg+uDsF+trQhYiDbwQBS4cnhqyJnc+BynU9U4y/OlOX3G8dVEHOOOUoRvG9LVgIdfaahfsLQdLQjxk76FdJXEFNhY4A6sxDTdbuP2E4ebU0JEHHDWeu1cJv+7njNyNv9u0E8Y9mh03gGWIFgS40RwpQkEY7WlZp3HAH3Q8CWNi8wE9GyERUibNX8khuneYgVP32kYC4r0grGeoXjtscrRzvcuLEOgGuWwwKivDGWt0Vt51EpqSUc+nnmoh+s35ZwyPSj+WrknND2fJJ0uhQ
- entry: 180
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
- entry: 181
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: dunsorash sorithel kelpellyar}
  - {type: MomentClosed, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: wyngorhal fenithpell ithsorgor, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 1, text: dunsorash sorithel kelpellyar, value: 4}, {label: C1, kind: consequence, origin: stake, author: 3, text: dunvergor ithyardun belwyngor, value: 4}, {label: GI, kind: consequence, origin: give-in, author: 3, text: ralyargor gorverwyn lorbelcor Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-8.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-8, name: ralyargor gorverwyn lorbelcor}, changes: [{name: Reserves, by: 2}]}
- entry: 182
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 62
    seat: 3
    text: |-
      kelelgor elraljor quenashash
  - {type: SceneEnded}
  - {type: SceneCalled, number: 10, active: 2, guide: 3, mustReveal: false, surrender: false}
- entry: 183
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: pelldunquen noryartal halhaltal}
  - {type: ChapterBegun, part: The Confrontation, title: pelldunquen noryartal halhaltal}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 63
    seat: 3
    text: |-
      morsorcor sortalgor fenyarhal
- entry: 184
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 64
    seat: 2
    text: |-
      norkelbel norkeltal ithralnor
- entry: 185
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 65
    seat: 3
    text: |-
      dunlorver belpellver gorvermor
- entry: 186
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 66
    seat: 2
    text: |-
      vertaldun ashcornor wynnorwyn
  - {type: Readied, seat: 2, ready: true}
- entry: 187
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 67
    seat: 3
    text: |-
      osithmor pelloshal halgorhal
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: aftermath}
- entry: 188
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Aftermath, title: ralyargor gorverwyn lorbelcor}
  - type: PassageWritten
    passage: 68
    seat: 1
    text: |-
      fenwynquen talhalquen cornorith
  - {type: Readied, seat: 1, ready: true}
- entry: 189
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: ChapterBegun, part: The Aftermath, title: jorcorith sorulbel norhalyar}
  - type: PassageWritten
    passage: 69
    seat: 2
    text: |-
      wynhalsor keljoryar lorwynith
  - {type: SecretRevealed, character: {id: character-9, name: jorcorith sorulbel norhalyar}, text: gordunul norhaltal wynwynmor}
- entry: 190
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: ChapterBegun, part: The Aftermath, title: kelpellsor eljorul morelhal}
  - type: PassageWritten
    passage: 70
    seat: 3
    text: |-
      lorjornor ulyaryar beljorith
  - {type: SecretRevealed, character: {id: character-4, name: kelpellsor eljorul morelhal}, text: elyarral ulfengor morlorlor}
- entry: 191
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 3, ready: true}
- entry: 192
  sealed: afYmMObjqN1PnmUu4l1Ml1cVizd1o0JsYX7DAqrLzlim1xnw0wnpIdgbR2ytKNsJU8y55v+pc9phJ2j0CAS12hO04qOZvYHz23Yn4fzMCWzj/I2pzbxxFsVIaIRoUPrG1gbX0o9lRbYug00xEnddLzfkwc6rCA5PXK1owr1D8KJ6kNUnt3yRddFs/l184dZZZdM3K56amOWcVXNEcRQGE4eqM+SK/pKTI1QGmkONCEgRVgbern+v43JXIdOqU4VQlNWK/TEUpyrWuHiIoeQOb+IYZHRhj4ysE+2wE7JlswgRoGfw0vuY/7Q63CigrHLIZbTyW+30jizA0WUNm+hJszJZXIjvHVzcdsqnifLdT7QNm+oYQ0a/Lq6mL2ckZKRbH3C1EcQ7vWwiEOwQCxm95tC3Vf1M5FtGmqXq9qQHuecgRae5ekfSiXJk7MZfupOTuOVRKQ0mAawQlb1d8la0kIkiEjlNrNcC0q9c89XDxytSb+qcww2bP+Ek2YA3ORavgTkrRR0r+J4Ikmz5E1N6I5EdHwNXBICxqOiq3OwOMFf/57NRV5EIcH20JTW1WUNq2SlI6xaS1c1reb/occxwACCy7ptTqr9+QEsG20msOgXI3CMt2GGI6cOHat8VdtfYTAkmJtCvJVuWxeE6nNmGIPxPWTSCYJeWGNxCE4NezNpdTebAK7QETiRvSk47BZETrwtJLWY+0QAA28aU
- entry: 193
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: they are done}
  - {type: Readied, seat: 2, ready: true}
  - {type: Finished}
