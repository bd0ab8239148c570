"""Each term, in square brackets, is used only once."""

import re

import pytest

import sublang

DEFINING = """\
[Osmosis] is the movement of water across a membrane from a weak solution to a strong one.
[Inflation] is a general rise in the prices of goods and services.
[Enzymes] are proteins that speed up chemical reactions.
[Stomata] are tiny pores on the underside of a leaf.
A [tort] is a civil wrong for which a court awards damages.
In geometry, a [chord] is a straight line joining two points on a circle.
In the law of the sea, [flotsam] is cargo that floats after a wreck.
Put simply, [liquidity] is the ease with which an asset can be sold.
Although usage varies, a [fjord] is a narrow inlet that a glacier has carved.
Recall that a [monoid] is a set with an associative operation and an identity.
The [fetlock] is the joint between the cannon bone and the pastern.
The [cambium] is a thin layer of dividing cells under the bark.
[Net present value] (NPV) is the sum of all discounted cash flows of a project.
[Heat recovery ventilators] (HRVs) are devices that warm fresh air with stale air.
The term "[bycatch]" refers to fish that are caught by accident.
The term [gentrification] describes the arrival of richer residents in a poor district.
The word [loess] is used for silt that the wind has laid down.
[Food security] is commonly defined as steady access to enough safe food.
[Burnout] can be described as a state of exhaustion caused by long stress.
[Social capital] may be thought of as the value of a person's ties to others.
By [dead load] we mean the weight of the structure itself.
By a "[lattice path]" is meant a sequence of steps between grid points.
We use the term [ghost gear] to describe nets that are lost at sea.
We call a graph with no cycles a [spanning forest].
We refer to the delay between order and delivery as [lead time].
The statute defines a [dwelling house] as any building in which people sleep.
"[Motor vehicle]" means any vehicle that is driven by an engine.
(b) "[controlled waste]" shall mean household, industrial and commercial waste;
For the purposes of this Act, [night work] means work done between ten and six.
'[Livestock]' includes cattle, sheep, pigs and goats.
[Bilge pump]: Device for removing water from the bottom of a hull.
[Halyard] – a rope used to raise a sail
[Keelson] — The beam that runs above the keel of a ship.
[Windlass] - a winch for hauling up the anchor.
[Leeward side]: the side that is sheltered from the wind.
We studied [kwashiorkor], a disease caused by a lack of protein.
The farms rely on [drip irrigation], a method of watering plants through thin tubes.
[Permafrost], which is ground that stays frozen for two years, covers the north.
They measured [albedo], which is the fraction of light that a surface reflects.
They measured [turbidity], i.e. the cloudiness of the water, every day.
Rocks that form from cooled lava are known as [igneous rocks].
Plants lose water through their leaves in a process called [transpiration].
The bending of light at a boundary is referred to as [refraction] and depends on colour.
A [truss] consists of straight bars joined at their ends to form triangles.
A [galvanic cell] is made up of two electrodes and an electrolyte.
[Cavitation] occurs when bubbles form and collapse in a liquid.
[Annealing] involves heating a metal and letting it cool slowly.
[Insider trading] is the buying or selling of shares on secret information.
[Gout], also known as podagra, is a painful swelling of the joints caused by uric acid.
[Quicklime], or calcium oxide, is a white powder made by burning limestone.
A [leg yield] is an exercise in which the horse moves forward and sideways.
[Bandwidth] is how much data a link can carry in a second.
A [prime number] is a whole number greater than one with no other divisors.
[Malaria] is a serious disease caused by parasites that mosquitoes carry.
A [hygrometer] is an instrument for measuring the moisture of air.
[Tidal range] is calculated as the difference between high and low water.
""".splitlines()
USING = """\
[Green finance] is a topic that has attracted many scholars.
[Brand loyalty] is an asset that firms cannot afford to ignore.
[Board diversity] is a mechanism that can improve the performance of firms.
[Carbon disclosure] is a practice that has grown quickly in recent years.
[Wind power] is the future of the energy market.
[Staff turnover] is a burden on small firms.
[Data quality] is the backbone of every audit.
[Rail freight] is the cheapest mode of transport in the region.
[Crop rotation] is one of the oldest practices in farming.
[Tax evasion] is a threat to the budget.
[Solar panels] are expensive to install.
[Heat pumps] are used in many homes.
[Coral reefs] are under pressure from warming seas.
[Peat bogs] are home to many rare birds.
[Soil moisture] is not a quantity that we could measure.
[Sample size] was defined in the protocol.
[Model parameters] are defined as follows.
The [search strategy] was defined by the two authors.
The [control group] consists of 40 students from two schools.
The [study sample] consists of listed firms from Spain and Italy.
The [dependent variable] is the return on assets.
The [research method] is a survey of managers in three banks.
Our [test rig] is a copy of the one in Delft.
The [survey respondents] refer to the lack of time.
Many authors refer to [game theory] as a source of ideas.
A higher [interest rate] means that loans cost more.
[Low rainfall] means a poor harvest for the valley.
[Grain storage]: a review of recent work.
[Harbour pilots]: the case of Rotterdam.
[Study design]: A randomised trial in two hospitals.
[Practical implications] – The findings of this study help managers to plan.
[Research limitations]: The sample of firms is small.
We measured [wind speed], the height of waves and the depth of water.
After the fall in [oil prices], a group of banks that had lent freely failed.
To reduce [fuel consumption], a model that predicts speed is proposed.
In the [pilot phase], a set of sensors that record noise was installed.
We studied [wheat rust], a major threat to harvests.
They raised the [minimum wage], a move that angered employers.
They raised the [fuel duty], which is a reason for the protests.
[Gear wear], which is common in old mills, was not studied.
The minister called [wage restraint] a mistake.
Is [nuclear fusion] a source that we can rely on?
[Port reform] involves many actors and takes years.
[Customer trust] is a must for online shops.
[Job satisfaction] is a mediator of the link between pay and effort.
[Water scarcity] is a reality in many parts of the world.
[Cloud storage] is a convenient tool for small teams.
[Firm size] is a control variable in all models.
[Credit risk] is the focus of this paper.
[Urban sprawl] is a phenomenon that deserves further study.
[Leaf area] (see the table in the appendix) was larger in June.
[Hull fouling] is a nuisance for owners of yachts.
[Team spirit] is the secret of their success.
[Road safety] is the responsibility of the council.
[Child poverty] is a complex phenomenon with many faces.
[Patent counts] are a proxy for innovation in our study.
[Editorial note]: The volume offers a tour of the field.
In order to give a short, [readable text], a knowledge of algebra is assumed.
A list of the [field sites], an index of names and a map complete the book.
Most power comes from burning [brown coal], a process which releases soot.
[Stock returns] are higher when the market is calm.
""".splitlines()


def plain(line):
    return re.sub(r"[][]", "", line)


@pytest.fixture(scope="module")
def definition_in():
    corpus = sublang.Corpus.from_texts([plain(line) for line in DEFINING + USING])
    table = sublang.extract_terms(corpus, all=True, min_frequency=1).table
    rows = table["term", "forms", "definition"].rows()
    found = {form.lower(): definition for term, forms, definition in rows for form in (term, *forms)}
    return lambda line: found[re.search(r"\[(.+)\]", line)[1].lower()]


@pytest.mark.parametrize("line", DEFINING)
def test_a_defining_sentence_is_taken(definition_in, line):
    assert definition_in(line) == plain(line)


@pytest.mark.parametrize("line", USING)
def test_a_near_miss_is_not_taken(definition_in, line):
    assert definition_in(line) is None
