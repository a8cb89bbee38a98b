"""The shared palette: ramps from dark to light, cool in shadow and warm in highlight."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]

COLOURS: set[Colour] = set()


def _ramp(codes: str) -> Ramp:
    ramp = tuple((r, g, b) for r, g, b in map(bytes.fromhex, codes.split()))
    COLOURS.update(ramp)
    return ramp


# Ground. The middle steps lie close together so that terrain stays calm at a distance.
GRASS = _ramp("3a6c3a 49803e 589042 659c45 72a74a 82b351 98c35e")
DRY_GRASS = _ramp("7b6b3c 988344 af974c bca352 c7ad59 d4ba66 e4cc7c")
FOREST_GRASS = _ramp("26523a 31653e 3b7343 437e47 4c884b 599451 6ca45a")
MOSS = _ramp("34532f 436632 517535 5c8138 688c3c 779843 8ca94e")
DIRT = _ramp("553a2f 684733 77533a 835d40 8e6746 9c754f b08b62")
SAND = _ramp("ad8d62 c4a672 d6bd85 dfc890 e5d099 ebd8a4 f4e5b8")
SNOW = _ramp("a9bcd8 c2d3e9 d6e2f2 e1eaf6 ecf2fa f6f9fd ffffff")
CLAY = _ramp("777c92 888da1 969bac 9fa3b2 a6aab7 afb2bd bdbec5")

# Rock.
STONE = _ramp("4c4e5b 62646f 78797f 838387 8e8d8d 989694 a3a09b b5b1a9")
DEEP_STONE = _ramp("232636 2f3345 3a3f52 43495c 4b5265 555c6e 626979 757b88")
RED_ROCK = _ramp("7d3c2e 984a31 ab5836 b7643b c16f42 cd7f4d dc965f")
GRANITE = _ramp("5e4850 7f5d5c 966f68 a27a70 ac8579 b99585 d0b3a0")
MARBLE = _ramp("9c9dae b7b7c2 cfcdd2 dedbdb e8e5e1 f0ede7 faf7f0")
OBSIDIAN = _ramp("110e1e 191429 211a35 2b2143 392a57 513b75 8168a8")

# Minerals and metals.
COAL = _ramp("15151e 20212b 2d2e39 3f414d 5f626e")
COPPER = _ramp("6e3529 9a4c2f b9613a cd7545 dd8b55 eda66d fbcd9b")
PATINA = _ramp("27675f 378a77 52ad90 86d1ae")
IRON_ORE = _ramp("6c5049 a37c66 cba283 e5c3a2 f9e6cc")
IRON = _ramp("6c7285 8f95a5 aeb3be c4c8cf d3d6da e3e4e4 f7f6f1")
DARK_IRON = _ramp("1e1f2a 2c2e3a 3d404c 535662 737580")
GOLD = _ramp("8a5420 b97a22 dca02b edb935 f6cc48 fce072 fff5bb")
DIAMOND = _ramp("1b5e80 2499b5 48cfd8 97f0e8 edfff9")
CRYSTAL = _ramp("5238ac 6c4fd0 8270e8 7f9af2 74c3f6 8fe5fa d8fbff")

# Liquids and light.
WATER = _ramp("2a6cbd 2f77c6 3581cd 3d8bd3 4c9adb 69b1e5")
ICE = _ramp("7baede 8dbde7 9ccaee a7d3f2 b3dbf5 c8e8f9 e9f8fe")
FIRE = _ramp("7c2319 b33418 dc4e18 f2701c fb9527 ffbb3f ffdd74 fff6c4")

# Bark and timber.
OAK_BARK = _ramp("3c2a25 4f3729 61452f 715236 81603e 937149")
OAK = _ramp("654530 87603a a57a47 b48850 bf945a cba267 dab57a")
BIRCH_BARK = _ramp("3a3840 68656a b7b5b2 d3d0c8 e2dfd4 f0ede1")
BIRCH = _ramp("8f7550 b29865 ccb47d d8c28a e1cd96 e9d8a4 f3e6ba")
SPRUCE_BARK = _ramp("281d20 362624 443029 523a2e 604534 71543d")
SPRUCE = _ramp("3b2924 51382a 674830 735236 7e5b3b 8b6743 9c7850")
ACACIA_BARK = _ramp("3d383b 504847 615753 70655e 7f736a 918477")
ACACIA = _ramp("693428 8a462d a75a34 b5663a c07141 cc804b db975d")
CHERRY_BARK = _ramp("2e1e2a 3f2730 503139 603b41 71484a 98705f")
CHERRY = _ramp("8b5659 b07673 ce958c daa398 e2aea1 eabbac f4cebd")

# Foliage.
OAK_LEAF = _ramp("24512f 2f6634 3d7c38 4e903d 64a445 83ba53")
BIRCH_LEAF = _ramp("3e6532 527c36 69933b 80a842 9aba4d b8cf63")
SPRUCE_LEAF = _ramp("173834 1f493d 295b46 356d50 45805b 5e966b")
ACACIA_LEAF = _ramp("3a4b29 4c602c 607430 748736 8a9a3f a5af50")
BLOSSOM = _ramp("b4628e cf7ca2 e397b5 f0afc5 f8c8d6 fee5e9")
MAPLE_LEAF = _ramp("782828 9c3427 bf4827 d8642b e98634 f5ab48")
CACTUS = _ramp("24543a 2f6a3e 3d7f44 4c914a 60a353 7db662")

# Building materials.
BRICK = _ramp("672f2f 843b34 9a4839 a9543f b66147 c47354 d58c68")
MORTAR = _ramp("8d7d76 a8988a c0b09e")
SLATE = _ramp("2b3247 3a445b 49566e 55647c 617189 718197 8897a9")
TERRACOTTA = _ramp("6e3029 91402e ae5234 c1633b d07545 df8b54 eca76c")
PLASTER = _ramp("c3b6a6 d9cebb e6dcc9 ece3d0 f1e9d7 f7f0e0")
STRAW = _ramp("75552e 98733a b48e42 c7a24c d5b258 e2c369 eed786")
WHITE = _ramp("f6f6f6 fafafa ffffff")
GLASS = _ramp("8fb4c8 b3d2de d4e9ee f4fcfc")

# Petals and book cloth.
RED = _ramp("6f1f30 a32a32 d13b34 ee6248")
BLUE = _ramp("2a3878 3a55ad 5580dd 8ab2f5")
VIOLET = _ramp("4f3784 7251b0 9774d4 c0a3ec")

# Barren planets.
MOON_DUST = _ramp("858794 9c9da7 acadb4 b6b6bb bebec1 c7c6c7 d6d4d1")
DARK_DUST = _ramp("454a5d 53596b 5e6475 666c7c 6d7382 767b88 858993")
MOON_ROCK = _ramp("454654 585966 6a6b76 76777f 808187 8b8b8f 9a999a aeaca9")
RED_SAND = _ramp("8c4029 a44e2d b65c32 c06636 c86f3b d17b43 de9155")
OCHRE = _ramp("7d5230 976636 ad7b3e ba8944 c4954b cea256 dcb56b")
SALT = _ramp("b3abb3 cbc4c7 dcd6d5 e7e2df efebe6 f5f2ec fdfbf5")
PACKED_ICE = _ramp("92b5d9 a6c6e3 b4d2ea bedaee c7e1f2 d6ebf7 ebf7fc")
BLUE_ICE = _ramp("1d3f83 26549d 3069b1 3774ba 3e7fc2 5296d1 7fbde6")
FROST = _ramp("4f9fd8 68b9e6 86d0f0 a5e2f7 c2f0fb defaff f8ffff")
BASALT = _ramp("201e28 2b2932 36333c 3f3c44 48444b 534e53 635c5e")
ASH = _ramp("443e43 524b4e 5c5556 645c5b 6b6360 746b66 857a72")
SULPHUR = _ramp("94762a b3952d c9ae33 d6be3a e0cb44 e9d957 f5eb85")

# Living planets.
WHITE_SAND = _ramp("bfb39f d3c8b2 e1d8c2 e9e1cc efe8d5 f4efde fcf9ec")
LUSH_GRASS = _ramp("1c7240 23893f 2d9c41 38a943 46b546 5bc24c 80d45a")
PALM_BARK = _ramp("54402f 6d553a 836945 957a50 a68b5c b99f6d")
PALM_LEAF = _ramp("175636 1e6f39 2a883b 3da03f 5bb748 88cf59")
PINK_CORAL = _ramp("a53c68 c24c77 d4587f e56e8c f0869b f8a3ae")
TEAL_CORAL = _ramp("15586b 18707d 1e898e 289e9b 39b2a7 59c7b4 8fe0c8")
MYCELIUM = _ramp("452d69 57377e 66428f 724b9a 7e55a4 8e63b1 ab7fc6")
GLOW = _ramp("13808f 189ba1 20b2b0 2cc3ba 41d2c3 69e2ce a3f2de defff2")
CRIMSON = _ramp("641730 821c35 9b2238 ac283b ba313f c94146 dc6258")

# Seas and caverns.
KELP = _ramp("2c4f26 3f6a29 56842d 709c33 8fb440 b4cc5c")
SEA_GRASS = _ramp("1b5a45 22744f 2c8e5a 3fa866 5dc077 8bd892")
GOLD_CORAL = _ramp("a8641c c47f20 d99a28 e8b234 f3c84a fadf78")
VIOLET_CORAL = _ramp("47307f 5a3c9b 6f4bb4 845dc6 9b75d6 b696e6")
NACRE = _ramp("6d5a7c 94799a c39ab0 e2b7c2 d9dcec f0eef6 ffffff")
DRIPSTONE = _ramp("6a5040 80624b 937256 a18061 ae8d6c bb9c7a ccb08e")
CALCITE = _ramp("5f62b8 747bd0 8892e2 96a2ec a3b0f4 b4c0fa cdd6ff")

# Loud on purpose: only the stand-in for an unknown block uses it.
MAGENTA = _ramp("6e1470 b01cae f230e6")
