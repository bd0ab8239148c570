import polars as pl
import pytest

from sublang.text.languages.en.spellings import american

PAIRS = """
    modelling:modeling signalling:signaling tunnelled:tunneled traveller:traveler counsellor:counselor
    optimisation:optimization analysed:analyzed behavioural:behavioral fibres:fibers haemoglobin:hemoglobin
    paediatric:pediatric anaesthesia:anesthesia leukaemia:leukemia oedema:edema diarrhoea:diarrhea foetal:fetal
    oestrogen:estrogen catalogue:catalog defence:defense greyscale:grayscale sulphate:sulfate ageing:aging
    tyres:tires archaeology:archeology anaemia:anemia
""".split()


@pytest.mark.parametrize("pair", PAIRS)
def test_british_and_american_spellings_meet(pair):
    assert american(pl.Series(pair.split(":"))).n_unique() == 1
