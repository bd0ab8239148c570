"""Classes of English words that tell a definition from a remark. `wordings` has the notation."""

from sublang.text.languages.wordings import any_of

# fmt: off
# Participles that go on to say what sets a thing apart.
MARKED = any_of("""characterized characterised defined consisting composed comprising used designed caused formed
    made produced involving derived obtained located found arising originating containing intended measured situated
    performed aimed based built joining connecting""")
# Before the noun, these judge a thing.
PRAISE = any_of("""important major key crucial critical essential vital significant promising popular powerful
    useful effective efficient attractive good better best great main leading serious challenging difficult
    interesting growing increasing emerging central fundamental valuable excellent ideal suitable feasible safe
    viable reliable potential possible necessary integral indispensable prominent dominant most more less very hot
    active big huge strong relevant only first second third fourth same primary principal frequent likely
    independent pivotal appropriate acceptable successful unique increasingly largest biggest further another
    considerable substantial poor special relatively well-established ubiquitous core natural perfect latest last
    traditional developing revolutionary fast-growing common well-known widespread global convenient cheapest oldest
    demanding genuine particular inherently favourite favorite wonderful real true constant persistent pressing
    urgent prime invaluable foundational beneficial superior preferred highly extremely favored favoured
    versatile""")
# Nouns that give a thing a role, not a class.
ROLE = any_of("""problem problems challenge challenges issue issues topic topics concern concerns cause causes
    result results consequence factor factors part step example examples candidate candidates alternative option
    priority prerequisite requirement goal focus subject key reason threat opportunity way predictor predictors
    driver drivers contributor source function matter aspect feature trend need hallmark addition member limitation
    obstacle case choice core basis target exception one ones asset burden backbone future must reality secret
    responsibility nuisance proxy mediator moderator determinant cornerstone foundation pillar engine heart
    advantage benefit necessity move mistake success sign reflection contribution purpose aim objective review
    overview finding findings lack outcome variable reasons sources limitations introduction account""")
# Words of a remark on how a thing fares.
COMMENT = any_of("""role important importance crucial challenging attention interest popularity potential promise
    promising requiring requires require necessary still increasingly recently despite prognosis worldwide deserves
    deserve attracted gained gaining received grown become becoming emerged recent decades cannot should improve
    enhance challenges validated proven proved our""")
# Nouns that name a class in any field.
CLASS = any_of("""type form kind class branch family group set collection combination measure measures subtype
    subset method methods technique techniques process procedure ability capacity study platform framework protocol
    algorithm device instrument extension analogue analog analogs representation system disorder disease index types
    forms processes devices layer substance compound material mixture organ tissue structure apparatus machine unit
    sequence series condition syndrome infection inflammation protein enzyme hormone drug molecule rise fall
    increase decrease movement gait exercise document agreement contract person organization organisation program
    software language network test scale questionnaire variant generalization generalisation property theory
    discipline species complex subfield""")
# "The" and one of these say exactly what a thing is.
QUANTITY = any_of("""ratio difference sum product amount number rate distance angle time degree extent proportion
    percentage fraction act abuse use practice art science state tendency part study process ability capacity set
    total mass weight force energy length height depth volume area point line period interval probability value flow
    transfer loss exchange release change speed""")
# fmt: on
