format: 1
game: al-amarja-2
title: Test
rules: al-amarja
players:
- Ann
- Ben
- Cat
- Dev
settings:
  {}
key: anN/DpsYrC7Ob+MYYqJ6eR4vEXy1C2Ac7w7HnbLq2rh8HA5wU+44CA5qlRV8iAn1fsc606db685sXjagGS720HuQhwRmFNOyzg8OX4nchqY8JrvIIP6OlKreRn7Umu/N79kNsfuRfG/DKHV93IgqseR+d3dQbLH2V9TMZADolq3MtzFR/XR715HpQazx0dT7wfMttcuzd89OWTFrNkHnkMiiij9G5HCX3DnKz/T+Z5zFokRT3yKgcPo2hYYmaMLsaCZ7CwKYQ3P2bFPDutzVKDAff112UsO6jEVh5fakfXSltg1w/8eHTyAp5hMZ/5dUNDrY4dSNplzKHAONH7XfXMaIBKu30Eb1qRitArNYLoIN+eP3DHBUhzArP5o3vku1qaP1gdIrcSHm9FQrB2wvRoyhWBmovviMRiqtCVIiP9JHTy7OlJAU2GZB/7L+RhngNFNBvFwkIX18SSipTY2LtncybSI27cZDH4KSUnRsnPJHoxt40V5svxoCiIbqZ0MzU0SALU7JuE8G9NbF5/OWc6QD5MItzsXMtk46fbgfjUUmLvPz+WnhaNqkZBKUag85G5WVubXIJwkt+kCUH2KZSH19NX7+5aaFHwfFNBgpdyhEiiB68AbHY3DcxxRHKvpfxoDbEBkqHu9p107mUjetTgfSBitI9HeetOFB8NWUHGX63tWk0q9cbNDql3APgEMauBgEvpavdKJJzePb
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: GameBegun, commitment: cd88d48e60073d7d68c6a363c20ef014afd6b84d894f943cae999a667ac9cabe}
  - {type: DeckChosen, cards: [{answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed."}, {answer: "Yes, and", prompt: You come away with more than you came for.}, {answer: Yes, prompt: "It goes just as you planned, for once."}, {answer: Yes, prompt: Nobody so much as looks up.}, {answer: Yes, prompt: "It is close, but it is enough."}, {answer: "Yes, but", prompt: You now owe somebody a favour.}, {answer: "Yes, but", prompt: You leave something of yours behind.}, {answer: "Yes, but", prompt: It hurts.}, {answer: "Yes, but", prompt: It goes in a file with your name on it.}, {answer: "No, but", prompt: You notice something that you were not meant to.}, {answer: "No, but", prompt: A stranger takes your side.}, {answer: "No, but", prompt: Another way in comes open.}, {answer: "No, but", prompt: Somebody else gets the blame.}, {answer: No, prompt: You are a minute too late.}, {answer: No, prompt: Someone has thought of that already.}, {answer: No, prompt: It is not what it looked like.}, {answer: "No, and", prompt: They were expecting you.}, {answer: "No, and", prompt: Someone close to you pays for it.}]}
  - {type: Drawn, draw: 0, sides: [18], faces: [2], proof: 358bc250418c210fa2cb2882b71ef3c5d2de81f7599f079ef92eede6539b9f7f, commitment: d7cc02577314cfdbde1c062e087638c0972eb904284f6f8b6535d8ff85722fc6}
  - {type: AnswerTurnedUp, entry: 0, card: 1, answer: "Yes, and"}
  - {type: Drawn, draw: 1, sides: [17], faces: [6], proof: 7b56a2cced7636cf612fe0cf55aaad4ae644ba74988ea10fac9512958dd8ed16, commitment: 5d30d2271841b890fe3708232d26d7bdbcb6b2c283515bdcd70a5848f18ecd84}
  - {type: AnswerTurnedUp, entry: 0, card: 6, answer: "Yes, but"}
  - {type: Drawn, draw: 2, sides: [16], faces: [1], proof: 579b03a8992d99989c8635542e4f840a48da583acb1ee04da78451b27fd3c3a0, commitment: c4c57be0210923bd7485c53c7a7f4bc6c73e9d6c4b121b1fa402617878a19e0a}
  - {type: AnswerTurnedUp, entry: 0, card: 0, answer: "Yes, and"}
  - {type: Drawn, draw: 3, sides: [15], faces: [2], proof: 4439307c9506c7f64e5148f02890a17329fce637face9974fe6c370cd3e57c89, commitment: 461aa829e76c4e80917836db7b93648e905433056f75216480dac3ce68d97032}
  - {type: AnswerTurnedUp, entry: 0, card: 3, answer: Yes}
  - {type: Drawn, draw: 4, sides: [14], faces: [6], proof: 1e19aeccd8a9a378d047d48a4c1e574c880f9112e0494abc662be9738eb03a23, commitment: d11869ddcd80d58f50f4fc2e4dec2d236738e4f55d222958ef984f32164bbd35}
  - {type: AnswerTurnedUp, entry: 0, card: 9, answer: "No, but"}
  sealed: TUZTP241ANfeHIz1sSaLOY0J5Yw7CoRRDwOs49eEvujezUETPG0rG0VLP9lROxmD09tr/QeIut7c4KxpNH1+0/+PNJN6UhDafCGilsRIRuN2SAEO+ys8XWdTCjRTLc/UHMSzCKD+HcUdVSQ83HTsrS0NvyKJfUATE2dyObqJwAPCiwTb/V5oOzAySlzfjncJRDxj9UtJ9XF+0ND832Kn8+drzX1qQTHCcqT8UG6AenQLIrcSkD03ea6PQNtqEGby3trGGA6BH0XOoA5RA8nGKsAJYtEd/4IRjJ3hOCeGVpylqo+556Jp0c4GKTv6RKQpqC5rajWzk6OLh0QMsbDFpRcHZyWQdMEeN9UFa1Wwz4ageCq0hhFTBdVIAZfCJOU+7ftNFj/hEBEvJxp0a3dtdEPWhLkcr3VT9x9H1uyOs9ZJd+8jZ88oDZr0Ebb0HMGtrz9u/yy6iXKI7LyOQgMas9dyO9un2V8iMXe7k4Khgcn9ts98v9vyPhso+7EoZCCQfBYGvHl8D55i4/2DEXUaIOWvFFRQOadeMPkAkP3P3uEf8BCQugpwdq5fYbXBg1fWAZblGNKapl+fWKjfGkHluiC52KMGssdZcW4SDklegxo8bL5jT/OfYi6jUM97AM7LlJRtzd9aqPqs3UFuEDoqz7KWlTcZy35A5nIv84RbSKGE+mzv2Y+sJbRuNdCl6X1kGHQgqngNJTny4fFY
- entry: 1
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: CharacterMade, seat: 2, character: {id: character-1, name: ithverdun corhalsor pellithmor}, traits: [{id: character-1-central, kind: central, name: nornorlor lorquengor kelralel}, {id: character-1-trouble, kind: trouble, name: ralquennor ashwynpell ithquenfen}, {id: character-1-worldview, kind: worldview, name: yarbelwyn sorquenquen dunulsor}, {id: character-1-open, kind: open, name: dundunwyn verkelcor talelcor}, {id: character-1-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  sealed: tv1/qEDzniXzhpUrbW0pVPK17f/NUZFTU/7oT16bxCm2YPYOyMtGQTvz+2jOLqSrkFKb0TybxPDuuSOh+9ooaKH2zbuZXU1jUZw2/WChI2NLaDRz9wLwuGX/2iO5TRbOmZOBNUgihLStb1cRUZspv5A6EpOXR1ydGCKJAfArLJ7wUXZ1aAqSeAL9q90axnp9z8h6GTjrn60zaoQJaa03yGTARd/rcW7tNNax0q5l3njQoAw/Xf/CUADazoqohg2O0427depGn7vtJLzY5Dwu/5/C+3NAEegVoqq0aTEHBmFfSj89Wm3LxcNXWSx1NYw9KkRs9n8Uyb/zoATZWHcMHUkkUm675xkF8jAm41H6MkQtXHnFPIvGp3ZIhX4ssGZyMlIAJY3WD0Y6QJakTlGtZTp4vjsuue2egSKGQjIbE36MidvvHlic3+xh+F2lSxki+6vY/YqUXfbOgw12/nQr9PMk97p2GWPZdpw7IM6mOWVfTpcrcr+MUOm2ktN12SNCepKtTlN6kMYp2vH+Ijh3GY8NZQAkY8+4iddLWLwmB13/yIT1+vA+c3Yq5tiawJmaYAB9zQNeGijzdYksqnbTkRxtogImEZA160y50B7CAFzQnusJbYwBoRC6iMQZqlTQ1irnSjgF9i4aN9QO17+ZbjYxJMkhFsx5jeJMJwJWRP8Pn4C6LQWY3p+bD56UPRc0Zlvmlj6VLNPu/6q1
- entry: 2
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 1}
  - {type: CharacterMade, seat: 1, character: {id: character-2, name: corkelquen morquenkel ulmormor}, traits: [{id: character-2-central, kind: central, name: fenashel halultal goroskel}, {id: character-2-trouble, kind: trouble, name: lorosral ashcorhal pellversor}, {id: character-2-worldview, kind: worldview, name: kelwynul wynfenquen gorelwyn}, {id: character-2-open, kind: open, name: talcorith halnorcor talulash}, {id: character-2-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - {type: Moved, from: supply, to: character-2-open, count: 1}
  - {type: Moved, from: supply, to: character-2-secret, count: 1}
  sealed: xTWKTzf+W777vvdwncOULHcYQUrv9ARQ/UTsqTuQQodKhFotOZuVtAl22t4+43yQJfuVwQ5x0rFxD2187WLLtZM29rXHMr7y/OIzGyiTVSu0VhGUJ6e2XlTXaRVC2z2J6t9zeuMUMDOGWqMZm3+pDs3bOyJRVGx1ObW8CRSA0LGEJBoyLt+OlHpViCcZmM5SkFJsVNpAeT6wCundx5C/xKtM4tqkw1RI144kHt+vXHrWut4NqFsKbGgImmL8BbctABjlpGpcpqHW95TCNj7k6AhpVaNQrKX3shaV3gz8GWfeIlVsbkl/sHtzKugWnpvABASACwmcH40b+Ey2QdeN/pTUtHPhTqyclV4Ru+L0jMSPBhMVfAPQY1uSLHfdhdFS26x9B1U9yMcFC38kIpKoxCjO6njjbahTUBEyFqYo9xG7l9mZySfA6eLv8HpQbxHxzzXaiRELgUYt3jM7A8JspKrQaDp9HF5942DBqdNOvPAZChwc3iM7GzeKu8M/7HqG7Y8f2jNk9kBzAzBRBxSMlyHIK7UNU7xuV9UMXwFM3f32X6yGe6LyFELrhQhOAYvYdLjihofYgdOlaHG4KCw3JYe0vCu1rDjvbikc2KT+kRg6U/ncxkMA1bA7OOMHJZkIbZgrwa/Jk5X8W7r1Hu3imRQL53v43V646WKjh3m2CeNxPqNTka2ozLti+8A0+Q+xEZ9s+1r99K8DOU9g
- entry: 3
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: ConsequenceTaken, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-3, name: yargorquen vertalyar sorpellel}, wound: true, level: minor}
- entry: 4
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 3}
  - {type: CharacterMade, seat: 3, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, traits: [{id: character-4-central, kind: central, name: quengorcor ashsorel verralhal}, {id: character-4-trouble, kind: trouble, name: halithkel halpellhal keloslor}, {id: character-4-worldview, kind: worldview, name: kelcorbel talquensor quenithjor}, {id: character-4-open, kind: open, name: eltalith ulsoros pellpellpell}, {id: character-4-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-4-central, count: 1}
  - {type: Moved, from: supply, to: character-4-trouble, count: 1}
  - {type: Moved, from: supply, to: character-4-worldview, count: 1}
  - {type: Moved, from: supply, to: character-4-open, count: 1}
  - {type: Moved, from: supply, to: character-4-secret, count: 1}
  sealed: YkvrZ+hHD5uPEkxXQyRifWuUGHV/isD0ItV0pJObGjThj3OMfm4zyXqp4SRo0VYuxSwM419De8SOXKURlqlSZNP18DX94G6YrASovvkVfXJ9UKKCIRJtTPxr68gx9TlGJ8paNDhLlDS/yiy7n3782RcuZTGzz7bgaC9V1Occ7+9BkhvyUboj1sp0bWLE5PIKmzXOER/zfPzX3i9dNuwZQB4vs4Kl6IRFYPpA2aeTKVJT5sl9sH51HyGJGipGfNXL+dAp6CUW5p+MaTkn8gzcQrx7duaRzkCXtDDTs5w0FgvmFzLtB1WWTdGFyWfDzqoulz9rZ/W/xX0HeMX4es+l8FWJvhzAYeQwC/ZqEX923+LZO7PuetJ00Lv9GR45B98MrPkum8GWPnKRcmCC+Aa0Mvx9zMnP/jS+a/jGBpaykPqXS7i1q0QgL4SbjncA0eOc3fTU++GcxkbhjcBdSXw9rDPVsBwdkFzrE0wzGwnStIiXMNn067X+hJ6bOXAZqEWRaqVKH2O49dtXMogodpdRJhV+SqIwLGPnuE4+HQwXtUPODEhYbBGrbq6RYmia5IgnUkxOxe/Ls6Es7padMLcoev/vpm5BT0g71zINADtdxL1nlwBXofxrr/TI7+UzkACsMgizeObpEpoZGoBwpb9R4ztiPGNWqrZ5pZSkHyIKfm85pwxZEZWIn6w/J6pJxF87LGzCEgnfFF4NpZ3z
- entry: 5
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: 2027-03-02T00:00:00.000Z}
- entry: 6
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Arrivals, title: New on the island}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      sordunquen belquenlor lortalul
  - {type: FigureSet, figure: {id: npc-6, name: jorquenjor jorashos gorjorpell}, kind: npc, traits: [{id: trait-6.2, kind: gm, name: dunbelgor ashkelmor norfenlor}, {id: trait-6.3, kind: gm, name: null}]}
  - {type: Moved, from: supply, to: trait-6.2, count: 1}
  - {type: Moved, from: supply, to: trait-6.3, count: 1}
  sealed: BR486jtVNB+NMdhQASykrrVwqPwKgOTdgprXL7ExqTluSz+7fGkO3UafRHJI6bK6hAEJDFUEXiUHfLJsMgdQvJ40cr1y2mTeU51UH1BE3H1vLtYDGNpeQ4sUUbG84C/WB/DJJXYmYOHrjlMLh4gLX7YmYIm2ZS9kTLS1IXMNpJjAOBrJoNGWXwWS6ZqR6EYfqqTPdMWXN0yi+EkMgZdl/CxHQ96Uom+qWIpyX7C5asGA9BK0Ry7qgoLokXzDbEhH35SSeUFn7JTEW9wnWKQbppzrCYPuPzeZISed8Xr8rHl3BZm9YQpoqFerseIEzPsBdLLNdsUL/2NRbEjOihxyYLLpgZ/39wTvnS6oNis6WZ5htptQtmbHu7svT3uY3Eq0cY2DF2o2AvyVrXndN8rovPftpZ3QKJ6u6T3RHjTeDhROvnBnR3xMk7FL/xYNXYY/MxREjcDK8BAWUCnbBvMLnncmnUPItRuEV57gRYJXaKubgMaeDXytP1xfwb7jEbBoZ7JesT8G4ZEJPAyZFDsw/szsOX/wtD7BL7kxigqH0qi54TOcPEjM4UK0qes6MayycydtFeLxKMXQY7vtlviIONlnl+TwcoZ/pW+SH2/mOcsrwl9nvPh12lrA3GvU6NSH6bW5VxpUJdatr10Fjm+G415T2M9BWrtlaoasPP6WWEmCNyHwLAL1+Uiqrb/HijrGQ9S1m+mqC2Ncgo67
- entry: 7
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-7, name: verlorhal vercorpell kelyaros}, wound: true, level: moderate}
- entry: 8
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 2
    seat: 0
    text: |-
      pellveryar fenbeldun pellbelbel
  - {type: FigureSet, figure: {id: npc-8, name: pellithwyn ithbelcor quenyarwyn}, kind: npc, traits: [{id: trait-8.2, kind: gm, name: gorbelral wynjoryar halyarcor}, {id: trait-8.3, kind: gm, name: null}]}
  - {type: Moved, from: supply, to: trait-8.2, count: 1}
  - {type: Moved, from: supply, to: trait-8.3, count: 1}
  sealed: R5GxcbuFtbmQJy4B1O1snUOVGJpRd+LPSBbnhnxphxcW4/jyEzFiW7ZY/+Cm4bt6u9t4gkJ6DZqm6qR2fHmUUGk2teEd+UHWekpx3GnHinAWR+BDFuV/eG5OoD4g94Zkr+172UP2KsUXbPbRHajY/qEf5GeZh5W9u5kT0Lx0O5adzxcWq7qmjVDwdsjOc7zLqstoUlIaPOm8t4j1fN28Q8EmhWU2SvyZ2GhnhsWY7df7rN6vo+Y4qgcjM7s/uww0Ex+NL23FcohB3AYSJZmVfolMMsFjizZwWaQbOzA0JAU2+B1E+HMH+Tv/YhsGFASIIMV1mUOoDzBLmUat12z43LbElQ6hymYiJxH6jIQL21R7ufORIfuzunTq8SVNSLSPpKLdI8pUmouM0y0SEWky3wy89wMW+JiYClAc6TMR4MrSlB/eROxid68PCBJF3Ue0j88b0pZIqymrog+LV9cSSR0GUnQkwP2gpvx/U6LUnWa+J8Eh643dTXjlk1IxYL7f99MEsmZVqT+OwFJ3slXZaMUaxclEnCukHu4Kx8kEJSR+6UjPpznd3d+W4gzymrCDN0RU+gH0GOStm3iOXtfXt1tHJe7lGMqQGunPFETkZd3jGMQRBB+U3HqMjftzqJHZg5AnuOIfRNSVs43goCSUeS2jLAmxCIBY7kUzVL/R2/bMo1O1WM4NJA+CV9PVt2ODkykSiLrUb2OYJU2X
- entry: 9
  sealed: 9E3OjmOW40xyL7yBpqb2Sa0v4QhGkuok566LipAzQSLR3pYBLjCu5wR4i/0vB7hHwhe7wE49dyHNrDm+649EzP7hMCanfKDHCgvF+9P6xhs0BCWPRjgRI6JqYKEILW8dqwmCELGkJmG2Ts607tFuKTU35uycmsF43oFWboxvCgkb6St0p03yzKlQ7lXjoHTC2UP4wwKFES2g7pntVGEYD9AgM3XFmDBUP/xWMf9LwtPq1oKXlsKEQeK/uyAcSKV04Yu9xMwKtpE7lqH7NvR8OU/EAYp0dOAabAnrjW6xM1mj07GNAZEVgK8+dAd5yfJb8G+s8OyFGv8C9UZhlclKryl5mJXQPiVGL7B21rH69HXw9Mhjn7Wz9wM2WphZ6Qn/Lng2QS2EzswR71UkrJD+LCcwre9iCpQLeipP3iDH4Z4hV8uG5LbbZARFb2cuqMIQ7kvGXRhoE/KBQXpFtPuPENImTY9uMY/DUoITO9HdWpzTFKNthwvVjwrpGE2FohzRJNzqqBBvLsnl+vnH4DsOjGCH59Rb2w9gYdNRPPG8WhmQ8ritLUjxsoaz9Kdpog9RHcly+djNwAnWRkp2a6wmZOaF+njOp0NG+KZHE+1JwaDFRgJD0yZo5AUfFUZ+/Ez8xQN9Eq6932dhgzioos44xIol4AOj+rQmFTRlMUbyL/ZzseiJat67ouOl9IFN6+U50sayuDdZYyr3PHA/
- entry: 10
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 10, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, method: pelldunwyn kelbelver norcordun, trait: {id: character-4-central, name: quengorcor ashsorel verralhal}}
- entry: 11
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-11, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: ververos lorquengor verjorith}
- entry: 12
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 3
    seat: 0
    text: |-
      pellpellpell jorlornor sorfenyar
  - {type: FigureSet, figure: {id: npc-12, name: ithsorjor halcorbel vernorel}, kind: npc, traits: [{id: trait-12.2, kind: gm, name: gornorhal yargorash jorgorgor}, {id: trait-12.3, kind: gm, name: null}]}
  - {type: Moved, from: supply, to: trait-12.2, count: 1}
  - {type: Moved, from: supply, to: trait-12.3, count: 1}
  sealed: n2EAtespbjwoXqFMOIBQmKXw8fNoSNgK5V1fbYqNLoBRYdve0HFyzY2OsXM6rSnMHA4TEEbLebjisedooFZjtGncaZqEMOi6yg0ZvTy80ohjD1zcmGHkZRnfGh2ZBkpJBMxIiAXpaBMbvx24zLyRBE2m3CgNlZvxEz5HyPIqt38l/kQejMKz56WVTwsADngasm8s72gabMbU1Jg8ftouURcMi9Vc/BhBlf+pFuolWhAPbQskj/XGUHLl59VWavGoEdebnqqKPnQl9yXyNQC8jNSyGDu2B6CiTtehXnjpTThWX9fU7l+0egAwbAZptBPpvjF4uem6Edg9TkXp165BJH5ZZJWmmpZ9vce1D+PComzCOuK6qOA8PQsRV5JaC+dqhtsyzA4LHQSQQAHqWI4c9+J8x86y6zrdiJKR5Hinqtm0p9Z0FNvChm8qhVYyhyRkqtOog5/JLVTsp/oal23vSpryKCMSy09yaRXgaTo9hKORimcy7errZNxqM/18Z64gzZ3k5ANri1oNV71W4AgSdG3CxhtZLWgqZU2VR214Ctba4cuxa6ezY4nQzI1MSaYt6oqgYuQDLnTDeBMu5RNqIqgrcjsYjNMRdHWSwaKoixL+w+iXbXTCoJmYyLKANgnUyleKUvu4lfTck+BuHFhUTAIUuwVmasqvEmEB2jl+70bBxI0+ThVh8bKluC7Yx3PKeEAD35hl5ueSzMAt
- entry: 13
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-13, character: {id: character-1, name: ithverdun corhalsor pellithmor}, question: halverel gorjorquen fenjorver, heal: {id: consequence-7, name: verlorhal vercorpell kelyaros}}
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-14, name: quenyarkel fenralmor pellashlor}, wound: true, level: major, asked: minor}
- entry: 15
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-11, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{trait: {id: character-1-central, name: nornorlor lorquengor kelralel}, tokens: 1}], why: gorashlor pellhallor ulbelbel}
  - {type: Moved, from: character-1-central, to: supply, count: 1}
- entry: 16
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 16, id: attempt-13, character: {id: character-1, name: ithverdun corhalsor pellithmor}, hinder: [{id: trait-12.2, name: gornorhal yargorash jorgorgor}], aid: []}
- entry: 17
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 17, id: attempt-13, character: {id: character-1, name: ithverdun corhalsor pellithmor}, question: halverel gorjorquen fenjorver, card: 1, place: 1, answer: "Yes, and", prompt: You come away with more than you came for., paid: [], gained: 0}
  - {type: ConsequenceWaits, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-7, name: verlorhal vercorpell kelyaros}}
  - {type: Drawn, draw: 5, sides: [13], faces: [10], proof: 0d020c69d19f4a3506ed883e34488173a7e16cfe2358e2b4be26b9d596fc08a9, commitment: 5eec29193b67898a9f8284e73197490b5eeb2610f936a354d5d69c465c652c34}
  - {type: AnswerTurnedUp, entry: 17, card: 14, answer: No}
- entry: 18
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 4
    seat: 0
    text: |-
      kelyarsor wynjorfen corjorwyn
  - {type: FigureSet, figure: {id: npc-18, name: verhaldun elcorral oselsor}, kind: npc, traits: [{id: trait-18.2, kind: gm, name: morgorsor morverdun jorcornor}, {id: trait-18.3, kind: gm, name: null}]}
  - {type: Moved, from: supply, to: trait-18.2, count: 1}
  - {type: Moved, from: supply, to: trait-18.3, count: 1}
  sealed: RYSNod5JkGZOHKNdD3al6ZxKg1Y2UH6rezzeZI7WjvIMAwF/AjWtIugO7tRd5ujzSqf5xFk1JbZWJPeCU8hnQr5tfFZkWTr7ZaRtHjJAfo9Z43ZB65WZLm8N2HvkhOiZUrUMU9KeA7AOmDi2j6zQvmCfndAnhwHBGKp7A6FRvdOi4ynIxuofBvCcRDdMUtCOPJAzS13e3RcJXamfqlx+rDadMEm3olWM2iaiDWqD0eClebWhp3VQy0TKQTcYtRx5WxStzik7GbDvRbBl98YWDp9phKAJ4Dr22TiDkQ3DWxo92JiSughLzoIzeGXlBLmBEr7i7y/OIqGQlkhxjGws0ZjvVBKNG+JREodqrEukH6WEZpc7T8usm3ATDnxPZlEd92GNq0GFH6333HZPGtknqqzHCyM3BDhN5q9a9yRAvN7jDNEx2MJJ4tP6NrTed7pb6u45ASnm9Ejw8uxzX0EqoUeM8BUNePcJOWH6o/DTDWDafWcta+t/YgOw2G1iZyM5Z1AioRiixUTwGpOnCX3ysioF4qZAonge8iD6dLJVZjBZoFywWh76G7vZl0SuLQpWmtODDdTDGYHw1wrNIk67Mrc4/IBvVRUd3jsYt6OmtiHcthYZQ252lWUhE+nh3aZAQAed5+ZdTC1wXt+sAc9NHHgfFIsqCBkY8RRwQotS+/ssTv9fLHBnD3IuSkesmPJIrUnRZlwfj1bqFba1
- entry: 19
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceEased, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-3, name: yargorquen vertalyar sorpellel}, level: null}
  - {type: ConsequenceEased, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-7, name: verlorhal vercorpell kelyaros}, level: minor}
  - {type: SessionBegun, number: 1, title: null}
  - {type: ChapterBegun, part: Session 1, title: belwynpell eldunpell pellwyntal}
  - {type: SceneBegun, id: scene-19, title: belwynpell eldunpell pellwyntal}
  - type: PassageWritten
    passage: 5
    seat: 0
    text: |-
      gorwyngor pellquengor ulcorral
- entry: 20
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 20, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, method: corgorpell jorwynith quenwynkel, trait: {id: character-4-central, name: quengorcor ashsorel verralhal}}
- entry: 21
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      norelpell quencorhal yarjorbel
- entry: 22
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: play-5}
- entry: 23
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
- entry: 24
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 7
    seat: 3
    text: |-
      ithashfen elhaljor lorpelllor
- entry: 25
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 25, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, method: halralral wynverel verithhal, trait: {id: character-4-central, name: quengorcor ashsorel verralhal}}
- entry: 26
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitRevealed, owner: {id: npc-6, name: jorquenjor jorashos gorjorpell}, trait: {id: trait-6.3, name: jormorkel dunosjor talwynsor}, was: hidden}
- entry: 27
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitRevealed, owner: {id: npc-8, name: pellithwyn ithbelcor quenyarwyn}, trait: {id: trait-8.3, name: fencorver kelgorsor lorwynral}, was: hidden}
- entry: 28
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
- entry: 29
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FigureSet, figure: {id: place-29, name: corcorfen quennorash cornorkel}, kind: place, traits: [{id: trait-29.2, kind: gm, name: ithashel morgorpell ralashkel}]}
  - {type: Moved, from: supply, to: trait-29.2, count: 1}
- entry: 30
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 8
    seat: 0
    text: |-
      dunosfen verhaldun elralash
- entry: 31
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Dug, entry: 31, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, paid: [{trait: {id: character-4-central, name: quengorcor ashsorel verralhal}, tokens: 1}]}
  - {type: Moved, from: character-4-central, to: supply, count: 1}
- entry: 32
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
- entry: 33
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 9
    seat: 0
    text: |-
      fenkeltal kelmorral duntalnor
- entry: 34
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: scene-19}
- entry: 35
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 2
    text: |-
      ashashcor raldunkel kelnorkel
- entry: 36
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-36, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: jorwynhal beljorwyn jorlorhal}
- entry: 37
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-36, character: {id: character-1, name: ithverdun corhalsor pellithmor}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 38
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 0
    text: |-
      wyntalral norkelquen wynmorel
- entry: 39
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 39, character: {id: character-1, name: ithverdun corhalsor pellithmor}, method: yarulfen quenmorwyn belwynkel, trait: {id: character-1-central, name: nornorlor lorquengor kelralel}}
- entry: 40
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitRevealed, owner: {id: npc-12, name: ithsorjor halcorbel vernorel}, trait: {id: trait-12.3, name: wynyartal quenlorquen ulithwyn}, was: hidden}
- entry: 41
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FigureSet, figure: {id: place-41, name: sorralith sorhalwyn verjornor}, kind: place, traits: [{id: trait-41.2, kind: gm, name: oscorquen lorulgor joroswyn}]}
  - {type: Moved, from: supply, to: trait-41.2, count: 1}
- entry: 42
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-1, name: ithverdun corhalsor pellithmor}}
  - type: PassageWritten
    passage: 12
    seat: 0
    text: |-
      wynmorral norgorcor sorelral
- entry: 43
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 43, character: {id: character-2, name: corkelquen morquenkel ulmormor}, method: fenralgor yarpellel norashgor, trait: {id: character-2-central, name: fenashel halultal goroskel}}
- entry: 44
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-44, by: 0, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, trait: {id: character-4-trouble, name: halithkel halpellhal keloslor}, how: fendunral ashfenral mornorhal}
- entry: 45
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-44, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - {type: Moved, from: supply, to: character-4, count: 1}
- entry: 46
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-46, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: ulnorjor elmortal oselbel}
- entry: 47
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-47, name: kelcorul pellquenul ospellmor}, wound: true, level: moderate, asked: minor}
- entry: 48
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: scene-19}
- entry: 49
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: no token changes hands}
  - {type: CompelDropped, id: compel-46, character: {id: character-1, name: ithverdun corhalsor pellithmor}, how: lapsed}
- entry: 50
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitRevealed, owner: {id: npc-18, name: verhaldun elcorral oselsor}, trait: {id: trait-18.3, name: wynelith yarralith quengorsor}, was: hidden}
- entry: 51
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: corkelquen morquenkel ulmormor}}
  - type: PassageWritten
    passage: 13
    seat: 0
    text: |-
      morjoryar ososnor ashdundun
- entry: 52
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Dug, entry: 52, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-1, to: supply, count: 1}
- entry: 53
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-53, character: {id: character-1, name: ithverdun corhalsor pellithmor}, question: ashdunyar jorvermor elquenel, heal: {id: consequence-14, name: quenyarkel fenralmor pellashlor}}
- entry: 54
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-53, character: {id: character-1, name: ithverdun corhalsor pellithmor}, how: denied, why: yarlorwyn osithhal wynmorel}
- entry: 55
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-55, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, question: corpelldun jorhalkel lorelral, heal: {id: consequence-14, name: quenyarkel fenralmor pellashlor}}
- entry: 56
  sealed: jRbQ0ZbflqoORvyvFtrzMe3Y3z7C5k/GuYAj2QXo/QAPXpG4JAW+osONAdt744W+cJRAI0NW5HMx7Vvc+vykixUhhRES1va3FQc7Xh0mvd+aUttkD0Norv9zBDz0RmycL6utUIiLhHDqF/zeKe3jOdPy8BWcdeHvStz+R4YhNcdaIP6fH70zjfSaErvb8fzgGJXEqaZ1wpDBpcFuLcHHgHf8337Sh2TPsxQAVLtONjaGA/k/KHWgZ6gxO4YebAJX3RTtUjXcT7l1Wc73z5yy337DEdey+ReqvfXCET6UXK9z6ACrIevrc/6L2PJi0kBDUyACEN+dTVAQi7IPPis2dtw9txBIQ0Km1A9VXAI3+B7BlyF/yazt7TTegZ+GTWMVT378LduTlTezm6lyhxTzbOSim/HtNoCVLDdLDL5k4vZjTc2hCJBk+4KAxcHATe+Dklv9HImKOeFSXpkjwT3auGFB+Ubu64YMDfDl34TuNCxUomuwgRRQocNyQYylDe/dGpemv9suLpdtYi2QEjm12fp8E7Ar6SoI/RvtBjoMNaZWcAEJNcXVP8DwQhcSMamMtYbbDjf+sLVRpy7jxT+SjEYtyDOkDhYllmHPpnchQjOSCKrSmUqPFl/ntLqvxywNIMagOnbyqEvGVyf1uyo3QkmP/gWJQ589/6BIKcVQz6CBv9X9jZYolh7AAptHjEOJNSz7LKiTlX9nOVD+
- entry: 57
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptAllowed, entry: 57, id: attempt-55, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, hinder: [], aid: []}
- entry: 58
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-1, name: ithverdun corhalsor pellithmor}}
  - type: PassageWritten
    passage: 14
    seat: 0
    text: |-
      sorgorash norralhal yarfenel
- entry: 59
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-59, by: 3, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: belosmor gorhalmor belfenwyn}
- entry: 60
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 60, id: attempt-55, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, question: corpelldun jorhalkel lorelral, card: 0, place: 2, answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed.", paid: [{tokens: 1}], gained: 0}
  - {type: Moved, from: character-4, to: answer-6, count: 1}
  - {type: ConsequenceWaits, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-14, name: quenyarkel fenralmor pellashlor}}
  - {type: Drawn, draw: 6, sides: [12], faces: [10], proof: 374b43eba2f00d71da9b5d8758953e4b58c5b4bc9c49850391db77d150ca1ec9, commitment: aa8620df5ece923fc8918dc5734917cfa43212e60f8e0008de4483592595cdd0}
  - {type: AnswerTurnedUp, entry: 60, card: 15, answer: No}
- entry: 61
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: scene-19}
- entry: 62
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-59, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, tokens: 1}]}
  - {type: Moved, from: character-1-trouble, to: supply, count: 1}
- entry: 63
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Corrected, seat: 0, what: answer 5 tokens, was: 0, value: 2}
  - {type: Moved, from: supply, to: answer-15, count: 2}
- entry: 64
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 15
    seat: 0
    text: |-
      yarkelbel belkeltal quenralel
  - {type: ConsequenceTaken, on: {id: character-4, name: ulsorfen ellorgor lorsoros}, consequence: {id: consequence-64, name: halfenos verquensor lorquental}, wound: false, level: minor}
- entry: 65
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 65, character: {id: character-1, name: ithverdun corhalsor pellithmor}, method: norwynkel pellulnor elyarnor, trait: {id: character-1-central, name: nornorlor lorquengor kelralel}}
- entry: 66
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-66, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: dunnorel belgorcor soryarsor}
- entry: 67
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-67, by: 0, character: {id: character-2, name: corkelquen morquenkel ulmormor}, trait: {id: character-2-trouble, name: lorosral ashcorhal pellversor}, how: lorsorel lorfenwyn lorhalash}
- entry: 68
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-67, character: {id: character-2, name: corkelquen morquenkel ulmormor}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 69
  sealed: pcP6kVeROcJ/VZhvnJgkmFZltkNlMoQENv3aqiySN9SSnYOuwE6BsGClcbkBFtk3VRvQcorMXLCoggi6YRYsI2+K0ry/L7caBWfJ8wlP2Z4zoHegoKt8NlDOJ1xv24Ma54ogc3HmRv0iWN0qVcwQbEqxqJQhoP4Q96GBQCU0BAMYTSBzdrmtP/QGCS50Adeyott1FSqTap5DB/WotJpKsqTYaM6xP9X/zW5fDdB4UBj6za92/ouY222zDnp2HxJVeN3sMFK+0hXk/47y0HPwt7SxWaX1Ms8x8nVVw+TNEo9BEOV3A/1UQ2KV87SH/PG7X++7GA8Ke7jv6btHy2cY3lI2BEqqd31jsBgbiNj+6iuKIQM5RRa7yt98dvrHr9yJMmI5p/0xTynt8yU1BDeRH2ya69e1KYG6eHv5XOwKjyNPFicwh0U914hRgCvS8ruLQmnDBCjHqjFmYAatnk+o8a86+KwzUAfmksWJfHb/DsNaD3nLAB9aumVOvKf6NNwMky+lMSeNOOZNUEVFfKEPeixKElfvIp3g0I+/eufbdeJvmLUjVKeYhm8EaB5RgbZgx7nB0YMkC+MVu314byPpd0qZdLBIegW7JyWzX9iNqf3Y5gBPrQGBQzXsNAiaFmL4DsCXbsqjMcIdnDFaOW0DhenKObrFas3xa0tLzO/DyHxHXRI6YYKhHp9IafdZOoam86MX6WWZ/FxiOr9J
- entry: 70
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-1, name: ithverdun corhalsor pellithmor}}
  - type: PassageWritten
    passage: 16
    seat: 0
    text: |-
      ulhaldun pellquenfen sorcoryar
  - {type: Attempted, id: attempt-70, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, question: quenosquen halmorel ulmorquen, challenge: true}
  - {type: AttemptAllowed, entry: 70, id: attempt-70, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, hinder: [], aid: []}
- entry: 71
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: AnswerTaken, entry: 71, id: attempt-70, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, question: quenosquen halmorel ulmorquen, card: 3, place: 2, answer: Yes, prompt: Nobody so much as looks up., paid: [{trait: {id: character-4-trouble, name: halithkel halpellhal keloslor}, tokens: 1}], why: cornorsor elelith sornormor, gained: 0}
  - {type: Moved, from: character-4-trouble, to: answer-6, count: 1}
  - {type: Drawn, draw: 7, sides: [11], faces: [1], proof: 68978827d110a0bc211bb7791961ca3f28e6736f1317090a5c78b5e3535b2f30, commitment: 5d29ace1fa33ae6f3d84c8f695458bacd749cc4553a391c115008af9ce251f39}
  - {type: AnswerTurnedUp, entry: 71, card: 2, answer: Yes}
- entry: 72
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageAmended
    passage: 16
    seat: 0
    text: |-
      gorjorhal osgorjor belkelpell
- entry: 73
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-66, character: {id: character-1, name: ithverdun corhalsor pellithmor}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 74
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 74, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, method: halithash sornorkel morashith, trait: {id: character-4-central, name: quengorcor ashsorel verralhal}}
- entry: 75
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-75, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: wynithdun kelcorgor yarithver}
- entry: 76
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      gorversor lorgorkel elnortal
- entry: 77
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-75, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{trait: {id: character-1-worldview, name: yarbelwyn sorquenquen dunulsor}, tokens: 1}], why: yarithel pellraljor cormorel}
  - {type: Moved, from: character-1-worldview, to: supply, count: 1}
- entry: 78
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceEased, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-7, name: verlorhal vercorpell kelyaros}, level: null}
  - {type: ConsequenceEased, on: {id: character-4, name: ulsorfen ellorgor lorsoros}, consequence: {id: consequence-64, name: halfenos verquensor lorquental}, level: null}
  - {type: ChapterBegun, part: Session 1, title: ithosyar pellpellel ralnorfen}
  - {type: SceneBegun, id: scene-78, title: ithosyar pellpellel ralnorfen}
  - type: PassageWritten
    passage: 18
    seat: 0
    text: |-
      ulhalgor gorkelnor fenquental
- entry: 79
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceTaken, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-79, name: dunveryar norpellash quenralral}, wound: true, level: minor}
- entry: 80
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 80, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, method: ashosquen ostalkel pellhalash, trait: {id: character-4-central, name: quengorcor ashsorel verralhal}}
- entry: 81
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-81, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: wynosyar wynpellel quenkelfen}
- entry: 82
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 19
    seat: 1
    text: |-
      elcorfen gorralnor morithver
  - {type: TraitRevealed, owner: {id: character-2, name: corkelquen morquenkel ulmormor}, trait: {id: character-2-secret, name: ashdunkel norashith elfenhal}, was: secret}
- entry: 83
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-81, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-1, to: supply, count: 1}
- entry: 84
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 2, entry: 83}
- entry: 85
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-81, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-1, to: supply, count: 1}
- entry: 86
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 1, scope: scene-78}
- entry: 87
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-87, by: 0, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, trait: {id: character-4-trouble, name: halithkel halpellhal keloslor}, how: lordundun lorwyngor haldunmor}
- entry: 88
  sealed: 5vfClBdg1Stn+jWb2DPdOr0As6ZfCpzzz8r2MpfSiBeouwYgwVh8XgI3H9wY4rzSTEaf8ERWm9XRwk8gse872CCvYmZ1VYBVpoL5h+BBSEtiiseGgTXWWahOYqNDKV9kpFe3TJalZYqJZGpGn0rsPRKijmib+YdtOU9JMz83oCqDC3Vli4cYa/8YI+/nCHIYjK+FHirqB6DpOZBtw+rvE4uWxWDUAilb39Sllfwl0OUwkrczhn1Lj9KO8R2vKKlkuxtvDe3PNhibFfu2/fYM1u3/6GgP698qcLXCdWyPZFcxq9UZkqcOWXUtRgJl+MtZaNG40unnBrMibN0UbfbcIzuEbKEtIFJz4h4auGHjlgKoD5kLNBL8QPgcEd6imbJ7lWX2ZTxkvSwHQhAGmV1RcIlHGKRUExqGH6F6kL2WthPz51+6aKRAWiGV6X3++uq/MiqGyQPagzrvIfDuuOrN8p4FYH4spDWP8WznRiIguCZD5klBcJqckfM5K7UmIr8g4DHPbMW6Ixby8cRRd5CkziDURPOv4mfv0boLjT/fYKQcF7BqR8GWI8ecXhCiRRiYgRy87xcN7bncirG4UcGMMa+frQu8k6OMFktrQ855XNb0NcYAnhczcb4josPcJtk1lGFnFrk1qauYDmaqmyKW7aZPh9HmBLKVM0RtRJt3vRhKN5gJFI518KJqnpyL5Lv9rWNIVZsq8zg4LzdI
- entry: 89
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-87, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, paid: [{trait: {id: character-4-worldview, name: kelcorbel talquensor quenithjor}, tokens: 1}], why: dunbelash ithithlor ulhallor}
  - {type: Moved, from: character-4-worldview, to: supply, count: 1}
- entry: 90
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-90, by: 0, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, trait: {id: character-4-trouble, name: halithkel halpellhal keloslor}, how: morosdun lorelsor ashtalfen}
- entry: 91
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-90, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - {type: Moved, from: supply, to: character-4, count: 1}
- entry: 92
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-92, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: verquenkel nortalith lorithver}
- entry: 93
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-93, by: 0, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, trait: {id: character-4-trouble, name: halithkel halpellhal keloslor}, how: yarbelith talbeltal sorfenlor}
- entry: 94
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 20
    seat: 0
    text: |-
      ulcorver quenkelnor gorelnor
- entry: 95
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 21
    seat: 0
    text: |-
      offer: morulquen gorwyncor sorkelpell
      spend: 1
      hint: fencoros yarnorash quenwynith
- entry: 96
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-93, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - {type: Moved, from: supply, to: character-4, count: 1}
- entry: 97
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: CompelRefused, id: compel-92, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{trait: {id: character-1-secret, name: a Secret Trait, unnamed: true}, tokens: 1}]}
  - {type: Moved, from: character-1-secret, to: supply, count: 1}
  sealed: osGByhmW80Q96J07XwvOil77jzM8mjg4XVEWYYFybwg6yHjXdHIQXYAcCEAnVuAyX1rFG9ZTsGgLLt0U0R9lTFCdn+Bd63BdjjKNVHuglpbTFo7ejjiq0ggvuOnD8Go3np1I0boXW58eo0ZzWo840UzLNuycSv7EY1YddxGsaI9HxgS8w6ZvcSP9XVC1y9bkIu/JcrZznrCa8olK/WTkdzjINcNDOp3NTiEogxI9lwNiVtfZXkDLQ1hBX6iHd2yIT49lC7dAZJDEXISMSSBLsqoInmWRW82ygHKaJwpb76rWHNRYRY1vlMVdaqNAfMpXvmJWsAaRTo8btZLXUN5vgw364nYdqMqiWY6DC8h02Z71eR0CePlSf8NQQFrvDQ4hxsQ2KNiKveIQL0dpzaEk6Ou+87lz8tkgOfGwLH0Xk4OOmaUVo9HVqQRd7smWLXgMm61jiJtN//2DXCyZCuAST0JNhYPzrcwgp2nwNIKnS4U2RD6cnwc1Wsis87+t+o4WunMZxGYbEr9e9ghkWPovyuEzbawrF8xhWctQPnIn2y11m8bvEgRzmJD+F2c5ZZzXfP11yM83e1X7LHmTyfeneRuPFezZP6m33DznSuqq98Z7IXamaFCR3u3cbHCvBzT+/abyJD21T6sVLlL1qLrgan29J1JTFpuFU8vDhQweAmJKN/rWzY8PqCwyd4meuFvsdc3mv5TlM1e18O4G
- entry: 98
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 22
    seat: 0
    text: |-
      ralmorash fenlorcor kelveryar
  - {type: FigureSet, figure: {id: npc-98, name: pellralgor wynnorlor morquenbel}, kind: npc, traits: [{id: trait-98.2, kind: gm, name: sorwynbel pellosquen verloros}, {id: trait-98.3, kind: gm, name: null}]}
  - {type: Moved, from: supply, to: trait-98.2, count: 1}
  - {type: Moved, from: supply, to: trait-98.3, count: 1}
  sealed: 3cfv3ujtjKSRyI3WkIe4wD00aYddVxayJSSDo2RpKOqSd/Ovjp0qQyqkytVUbJKv8K2OTfC0rYTOL9A/UPj5TWXpznc/tXllgkcMTYYasol5LyO7/jv1XSfT9f4Kmbb3dYUyNcK5MpyqmrexK+6IC3k9fpijeSLx0UISPGiOwQIk+KuSCuvwMm3nycVx2E/bqaCil7WkEesqoutuUBGWFjTO6jlLlVZUzlCfz5VX3OwhIRP0Jq9ha0gYqjYaaqZYOI2mmEMxFXXwCY05jgKktXgvLJiwHkVFgJVOPW+Upr/uAluYLNlNaJPfl/P7WhzNAjIdHWYhItx6t9bouLZ21R1Xj6unWjTnCLdidNNGj8Bh/4OGSSd7TRuJksKq85CCw62nFQ0AhQxEgAWQqQ+3T6TaC95RFIy5xF2Tv8gnbV8aVY4ap0LG4JVcITL91jgM+Winv5euHuLMCanL1iuoo3VCemF5TABBr7PO7rpvSTd0MJuQ77bkICWT9D1Pb1P95GOOr8DwMhm7Rfd7/ohOywNC+wdu+yFfqDJqVJZqt5Xrsi9pOBkEeLCSRWVgQp0JtOH5KCCa+3EV1DZS0wKXwl3cD8iJg2ItMJbpttW9sSLmQmXNUHoEF4f+xAd+sD5gqSZxJwtkdDpRuwshLihqw5w2mqJi0DtugFJldb17MfzZAJf82BKe22Gi0jvYmG+08lOXISsJowStXWsj
- entry: 99
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 1}
- entry: 100
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 1}
- entry: 101
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 23
    seat: 1
    text: |-
      halelkel keloslor ulfenbel
- entry: 102
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: gm-24}
- entry: 103
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: null}
- entry: 104
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 0, name: ulosos ashpellul morcorkel, was: Ann, entry: 104}
  sealed: FERSvg7aB02XeHo/laI6oKJ3pgBavj7vXSpxodjHYUpBGU23jv2nO3mPHv5P+p2Zyphh1iu/0CKnow8567QRwVEZ2uEUkVpPG1zXQ83q6GAyt31GkkwdXI0TjatOKrHO6fVZuASVUI9sP73Ye5kI1aat2V8PDawXC+4XyBPZV/2N3LkFP7rCzIin+y9oYMrS7j6BnmeHeZ6sjR6GS6BlCKHJT1UH6+cfBiV8JWlPdoA4SQR+MExVxlT/lBLUNl/fpBApD/JFqolNDTtVlwX3uUx/OGCvZa7pkAVQLvQkDodwh2VsyEHUl8A5ADtTuvHtXUxIxyW/oD1xlB5gS+VLv4gHhujd0J3cfmpMobMYMkr2z7uSVGz/tfllTLE6BNfFLU2UIMYoWe3HzhJeix5BEYSqzxWjKGQhkoh9LPk53orahtSVPD0Ms7K4Mgt5eKcNB/OtOcn167B/KFKflYzI+NNoIRf8F1y1pVOhpS2FcJQimTxbsPeJ6jla0qamWActO7vGkUwAehVwuCUip8s1seYSfEYgR4xWLcp3Ipw0oJ9+QGNV4/EjVAl3XPiC8ce3LpsRHSgtDLgar7A4O9frgABdOj+Fv+R1OUJ18bOz49J6/+P+eoH3IdxDYA1Mtw93wsmU2CjFrOvg2DOfzM41c8io5/eaIxkGUyTMFj1OevRCN8ksVflmgCbQ4a2Qiy48GPClSKK1Pr6vLx6V
- entry: 105
  events:
  - {type: PassageStruck, passage: 23, author: 1}
- entry: 106
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Investigated, entry: 106, character: {id: character-2, name: corkelquen morquenkel ulmormor}, method: eljorbel quensorver ithquenel, trait: {id: character-2-central, name: fenashel halultal goroskel}}
- entry: 107
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageAmended
    passage: 23
    seat: 1
    text: |-
      wynoswyn ithfenwyn ashjorkel
- entry: 108
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 24
    seat: 2
    text: |-
      assign: A1
- entry: 109
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: Compelled, id: compel-109, by: 0, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: elelwyn ralithbel jorgorwyn}
- entry: 110
  sealed: okJcYoWjaBKLYf98JvxiiVNJfUoaY62Gz3m1e4pW8VuZ0F/NCx6oa6rShxPsVQep73k3r9IoQQYVOvWyDy+oF0NbmXuRo4kVCWZeOuPhEfhBzDzGGptWPhVvrXlcxMFdG25Qp5aYQxGNg18m6EKFsiDD1QZ4GxEpcUkIfR2bouL+kG18BXBrRoU1wYRDkt8jLu0vf1z4fgemeej4mRlJIDV4anahi4E2bjZmbMKiIGoR8p1fjXhBlSeX2yqSV0rPrzrdjieJnCc7VnzRdjMnDvjg+wOIZ4tPdlTtnR67vv9WCgd6zscrY/2pjs58TpA0G55944nzhQw36KDpJ5yVz1HlfMDlYbl1RvQp24MDolSlk8zWDFfHnZoDdjloC/AYYUtysxrfYrArjCiI4B1Ep7cL+5BX0fxNf9/i595z7VikYgKAeJIFEU4HPcNsRck8EyRXAMs5y85CHq/n29IIOjxwKkmNtfSEMXpqqK9qScCHxvV3yUK5zIZyhj6IC0EbjwkafAyYv4kJBmdSjIQVaU/M1hTc+6h2u0rKk6GqYfFGH47EbAUBrYDspSWaQ2yaoHooxvsc28ABlpmtiMqLPCFdLBG6O1oKBMub2QKB0g21Hb8Us5bn8vIeuI/1HgOG75dbnD22asDrzJt6klkmk88zfG8pgMqO1VzoVhzam8TQT4z0dTQKYaHecKL0yL5acnf11OERQ8Kf12jP
- entry: 111
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 0, entry: 110}
- entry: 112
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelAccepted, id: compel-109, character: {id: character-1, name: ithverdun corhalsor pellithmor}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 113
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 25
    seat: 2
    text: |-
      raltalbel norquensor yartalfen
  - {type: TraitRevealed, owner: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-secret, name: jorkelnor keltaljor osgorgor}, was: secret}
- entry: 114
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitRevealed, owner: {id: npc-98, name: pellralgor wynnorlor morquenbel}, trait: {id: trait-98.3, name: ithcoryar cortalpell pellelith}, was: hidden}
- entry: 115
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: corkelquen morquenkel ulmormor}}
  - type: PassageWritten
    passage: 26
    seat: 0
    text: |-
      halgorjor dunquenhal talulquen
- entry: 116
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageAmended
    passage: 23
    seat: 1
    text: |-
      ulverbel vernorash halyaryar
- entry: 117
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 27
    seat: 2
    text: |-
      elpellcor osfenbel verwynkel
- entry: 118
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 28
    seat: 0
    text: |-
      lorulul quenyarmor kelullor
- entry: 119
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 29
    seat: 1
    text: |-
      yarpellver eldunjor belelver
- entry: 120
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 30
    seat: 0
    text: |-
      ralgorbel norwynjor uljorith
- entry: 121
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Dug, entry: 121, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, paid: [{tokens: 1}]}
  - {type: Moved, from: character-4, to: supply, count: 1}
- entry: 122
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-122, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, question: kelosel lorvercor jorullor}
  sealed: hNfv68J6jVGtUhXHRR3D2Tji23lhRlYpp+ecOMVTz+3+gIpN3IaJRr8mTiAvcTF52cIP43/QF/KksxxDAer25IouW1ZOadUbMcduh73J8q8GiRlmwLkTiRx5ILoP3WnXKH9Uz8PEGoc/0wqfe3qUCmyxfh3YYP8hN119AneDp0XBUlIrvo+D4hSTIhg/OQDiVWZWoyzV+OC+w9gu73zS+kKuJY1yyoOToJYw+ofXoFX0i6PZMlimVUnKy0tNv07oIyNCEtFgcF3L0Bv0f85yt2wfXVlpIwqb+Ynj75cDfAsYcbZXmTKhlbvxSWyPDLRpWZlykjEV6Mwbmfbu9x1B6mzewMyoZBD0q900+8DrnMIuAGRw68w+fMmhfTJklae87B8tuU6kdgeR1O9/Vz3M/D5ri2SfrWpaCwdhdQAH9c7nnoJGyVQEOsrrHqD1owiE+YjO6hIge6p7tjq6syWeU4HHckQKOUm0//6p47dAp3se86UeuTK8LwU+g9aJtzorNWknovRVSa4wu++9zk6tVhXiBdGDQ7tt4uXnPp8z1rJc52bWpMWUocZeZK09rbeblPtn4dUP54lZlor5JWclKaptCYD/H4f4SwgyMQew+Bsl3EYqAqRJuYLPuV2K/QMUhgEYmDSUCVLaQ4ymXBWiZi2bBphTMZNh4pkknGmljjJJNhJBKkp//00AC9QPhO7P2ad1gOafIaDn3I8p
- entry: 123
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-122, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, how: denied, why: norgorcor ashgordun jorverul}
  sealed: SUBdA+SJshYz3KqUYVVmbyQ7Kda8wnRsBaJBiy+2POEyjgAspUWPZxTCq+ZqLILLUybqI37t6FfWVPXm7K4oT7oOxbJW4/OMIEhsyjLm6H9MQIdlNH18RONrj9wC8wkJ1wlkHz4qj5HXfRm5KnqZT8i7bDGc2Re+KUq6gWVSAxCcevwSx047rYZuthG74q6DSJWxoJ3uQOU4RfFZkBDbZB8RT+PJgMvyn1H8euu86tcsEA1LnbWNBuLQb93h8aJ206fS7HRI0FNZCN1WrkI0alfRjl/2WMHTca6O3btThfkE5jIe9cgtaSt9VsIdm58p7NsJpFCvl7H8+2FeU5oB5ctR0QSV4wSj+qXXm2vY1rHzCsbt5n2Vq8xaQ1GXDe9taBmqez9oWS5Ywe20l5Na9DabwFvc8IYoUiMZLACmEYqMplPRQavwliVcCntluGEv00gz83Apo/y4OIfOkcn1zI069//97q9XXQAJ2T0le8ijNPvBNl25qjaR+Bcxz0HZzURE8s+dMufiUSH97MY7fNCb10XnQO75qlNaX5DrarbuKcgkn4Fac/6HsDA3eaHqF6dZGiFgZc/JyXodmBUm2sLunaCP3U0vxdPfUxac5u/5YpU3rFDyd46Hk8rArAxhoOyDwo4NJu1MI/qn6DqcdHhM2ULe89wP4M7mXCpd9C7Wyh1uNbpvIOJUuZNOKf2dPHNp84hKtJmF+4di
- entry: 124
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: InvestigationAnswered, character: {id: character-4, name: ulsorfen ellorgor lorsoros}}
  - type: PassageWritten
    passage: 31
    seat: 0
    text: |-
      yargorgor fenhalquen ulpellver
- entry: 125
  sealed: BCpqrC6v/q9ZVMF8ipn9WGWycjaC98cf4nTtRxKDDjcm9SGe7rRxXs7AnmR2NmG99i2OWkOCIymxYYQbew2lpt53pn1gL54i9PDwKnptQwt9Dy4vJpV2FV5teFoBmCpkzmrjTAf5DOTXaROeCTmmEePCG+nbbiemcPWJ6hpL+eeMnf/v35jz6/z5WJR7HJxBV9d36DUtga7vJWLpALv79U7UuIOU8ZTDkABjOGPV5lh50YZBFYy7okvcdOohxPHIA9Dx0vEEO3J8tM/Dgd4FeCvPZqwtOYMetT3/YmgamsSmQwiRZ2A/8/U++dp1+nRgr+bVO/W7ZXgx4xvQyf07WoMEW68NhmtD249up7YkeXSDAzUu/KwLg5fscUKCwiaeub3gx+VTeVtb9Dj6Q7IfrQQwI2Z9Lv2EBmMMt2QSP55z2GwLGYwm3yrWTv7OyTdmeRboZ7TC0kADkpYfv1P5wZHjQF4toxjhFLyJAW75BZh4PVpVQiF/Q5PCMn52Ff6BzQHNyidJLpkm4dkJh8xoQh1/ZXh7BxBuIqDqwvN6j0Xozg3LMUqzp63+F1ydzMRB5RMh/Rc6nOe5kjke2TNoyyVeP5kGW/leTuIUk+b500W8JY1YvFSj/gF2lH1EXnARCJkckHxntxgBAvBrZKUE2WwmBw1UmfZAmVkdUq9+MLapbLJa3/aMY6oHzxI3AxwndjM5dYFwJPssEOIF
- entry: 126
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ConsequenceEased, on: {id: character-1, name: ithverdun corhalsor pellithmor}, consequence: {id: consequence-79, name: dunveryar norpellash quenralral}, level: null}
  - {type: SessionBegun, number: 2, title: ashnorel ithtalash corbelwyn}
  - {type: ChapterBegun, part: "Session 2: ashnorel ithtalash corbelwyn", title: ashnorel ithtalash corbelwyn}
  - {type: SceneBegun, id: scene-126, title: ashnorel ithtalash corbelwyn}
  - {type: Moved, from: character-1, to: supply, count: 1}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  - {type: Moved, from: character-2, to: supply, count: 1}
  - {type: Moved, from: character-4, to: supply, count: 1}
  - {type: Moved, from: supply, to: character-4-central, count: 1}
  - {type: Moved, from: supply, to: character-4-trouble, count: 1}
  - {type: Moved, from: supply, to: character-4-worldview, count: 1}
  - type: PassageWritten
    passage: 32
    seat: 0
    text: |-
      vercorjor ithdunel ulpellsor
  - {type: ChapterNamed, title: corulwyn dunfensor quenbelkel}
- entry: 127
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-127, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, question: dunpellquen sorelbel noryarith}
  sealed: JvewVe8Dou1URP9GRLydljhH5JFMBGg85tEXNrvDUcT3krs5QMuSPb/uxMWkatCFP6AUNTFvUDCh+mZh+fjCoxXBWpwYZmm9FlLstjE4ww4dVgRmsETq6q3xQB0dL5UeWCo+S/mBcwJjiEwtilvETn0zrZqdkJsma/9Nx83w6DvOVGJHEKTEq9/PAdxJ9Y1p027Bob9U7tMbCQ8F4Ndr/Eu2gtiCX0+CBAweEw3zQ41ACxXidO2A1n57OGNWe8cWwb90LM+1JXnkpLXaVPwoKnYBd0+awzen9TPh0x3pocRn8epiQpj5hL1cpofu/Bm9WDmtScrg/9N5n9IV3H2tPbQjExnnQB35AsEZfs/SsgAAE0vnA/r257FVrrs/cIG5d/wVAAE3QrO+iFOwRI+nIFIt7S9Io6P7xYNFfUcbT1PI5bqbdq1kO9/ZppW2jY8jSDB8p+/0zAZyTZCqVfTYe9tgvT4fLNanuvynlERy+RApEpTcxbzd/MZCwsTB2qoqawWe9whQyIDt1dlPug9hur3zGiKV8QR25+9z2ajlQqQtn1g9pgmbjoISX/eGfcn/rfWCxr4RrSZeLwgwJrtobDMwa+S6vdAOtkUU3stHvQWJwfNOsxSToWLrczFlzAv6e0WetvFj+LnNgFMYUym2GSHOLGBvmnFPb5zKyq56fIkEYAyyYTJ4/iHT3QHqz542alu3yO58+InIOHhG
- entry: 128
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: allow-attempt-127}
- entry: 129
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: null}
- entry: 130
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 0}
- entry: 131
  sealed: F2EwKxd87D5w5wmPfQe/m+L4ULO369D7wEdV1SMtpNockn/nKDCvV6+41jZJHQjT4aiclhvjml9omjJ3FaY9Al+R8HifkUXLdyHzltFKYL1kHd/57yEYIs2/nmddv8SpBOwWTMs/0z67QXjVvoFJilDqqFSjWu+QzLXNkh9uPBdlDrg9urM+zYaJcxVMhBPu/Y8CUH1c5NJ9s5U5LRngFQIyoUHwe0EmOdQfSdRZykq7kWku/hEmv87Ceut8A8KkeemLEYrKzrTPeup9OAMb9MsN+TdRC/4vV5ZVAlY2KXMyF3+QcwGPjPtyPbigMwJV4UmTCW2ZDgne4/TMOvQ37lFEbrvU6LLpMf/yeikHVeGyVxQhvP82MQM4/Ni682ohIMplIXCANBDcOxmUhS3ESpILssoLNigQC3S5j6Ua1wiR7On/10K6CaESzc6gNgweTbeZUZUpgCLo6C4CHYi43oAl+s4uscA84CrNB33vXMwFCzq1dAaoqJilQcS/SEYvmSjd0YkqIZiO8olm/EI2mvnl7fhNr0IgxPstl1d6S6TstvNqXQGk5Sx1F9zDLx/67wvVPqR9Ys0Pjm2RkIRVBx/EMuNQx4VtMoqI0LkhcoUcK8a07zgK+xjoL+37KWkhXeBuwwQSIFic5WeSAS8oErjhfuYUff5Q0so3RH3ctcnfjo2U7c3PJHWN/qBh8iZpzBQal27CXDJUwzQh
- entry: 132
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Compelled, id: compel-132, by: 1, character: {id: character-1, name: ithverdun corhalsor pellithmor}, trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, how: belulhal elmorlor ralulos}
- entry: 133
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CompelRefused, id: compel-132, character: {id: character-1, name: ithverdun corhalsor pellithmor}, paid: [{trait: {id: character-1-trouble, name: ralquennor ashwynpell ithquenfen}, tokens: 1}]}
  - {type: Moved, from: character-1-trouble, to: supply, count: 1}
- entry: 134
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Attempted, id: attempt-134, character: {id: character-1, name: ithverdun corhalsor pellithmor}, question: dunverkel corfenkel yarlorul, heal: {id: consequence-47, name: kelcorul pellquenul ospellmor}}
- entry: 135
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: AttemptDropped, id: attempt-127, character: {id: character-4, name: ulsorfen ellorgor lorsoros}, how: denied, why: sorralbel morgorquen fenkelos}
  sealed: vq6hN5+q/Qi2gBA2u0H0oq17Y3G0AMbGQ0DBJLeWpTsx/PsYbutNPO/uVb/YfLonV6ZgDBTpkj6Kg5wBEthq1q34qe2O8J7EntBUXpG2SdrZ2OIiCQUsXVQkPWQe2xLrcf8HlwgyfsAKflJ43lqtzzPecla89Mp5ENSkA+wN50y6UGdCX4y2SBUGiDIhw78Rab3nrqKLqt9Xibv/nt8xwFJFlQgHPlP/cbsemXKYudmW45A7+Kgne8vtAUqVRlqc/X7sHGAT6oXpIo7DwMkSjjEOLbNyUggC4GxKUKlpwjBJhhl8n9SEXz4ZkcFf5L5oEH6QMUSyGH40L4oTpN+zc4MlSZsKj1OD4lRBXE3wKD3+IxGe3fi4KuiEx5PId5n2G5ICsKH4AC0pXF8DIJ7GWH+AKFXn0YxL31e6jgyxNYNcOIbkVmk4WvmIgBAonmVA04LnIqjsABnUHxAeIZpGECu5ApuesW9ZikSg0X/4mZsiAfSARo6B8s0ATJeyP7aJj+le8YPmMBJWCB6mkt2REce7BDKUvHq1TXvqad83Xr0LBn3V1pqsUkoY3WFsBx65ta5irlSZjUZoLNo9+1URFDRAndoFd0xULGizVE7nIk3kzYropsyXK/Umzrm9ylFZFKTdRxQ2mgJDVvs914WEm5hkm7QRrNBaqpjWXzzh6W2lpcIRRU40i7SJn7am9xBhZtBtTuS66LwdhPON
- entry: 136
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Left, seat: 2}
  - {type: AttemptDropped, id: attempt-134, character: {id: character-1, name: ithverdun corhalsor pellithmor}, how: lapsed}
- entry: 137
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 33
    seat: 1
    text: |-
      quenraltal corbellor halquenmor
- entry: 138
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Finished, seat: 0}
