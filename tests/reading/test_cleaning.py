import json

import pytest
from reading.samples import TEXT, texts


@pytest.fixture
def clean(read):
    return lambda text, **options: texts(read(json.dumps({"title": "Mills", "text": text}), **options))[0]


@pytest.mark.parametrize(
    "notice",
    [
        "© 2019 Tern Press Ltd. All rights reserved.",
        "©2019 IEEE.",
        "&copy; 2019 Tern Press",
        "Â© 2019 Tern Press.",
        "\ufffd 2019 Tern Ltd.",
        "2019 Tern Ltd. All rights reserved.",
        "(C) 2019 Tern Society under the terms of its open access agreement",
        "(c) 2019 The Authors. Published by Tern Press.",
        "(C) Tern Press NV, Leiden, 2019",
        "Crown Copyright © 2019 Published by Tern Ltd.",
        "Copyright 2019, Tern Incorporated.",
        "Copyright (2019) by the Tern Society.",
        "Copyright Tern-Verlag 2005.",
        "Copyright held by the owner/author(s).",
        "Published by Tern B.V.",
        "Published under license by Tern Publishing.",
        "Published 2019. This article is a U.S. Government work and is in the public domain in the USA.",
        "This is an open access article under the CC BY license (http://example.org/by/4.0/).",
        "Licensed under CC BY 4.0.",
        "Open Access This article is licensed under a Creative Commons Attribution 4.0 International License.",
        "Content from this work may be used under the terms of the Creative Commons Attribution 3.0 licence.",
        "Published by the Tern Group Limited. For permission to use (where not granted) please go to our site.",
        "Reprinted by permission of Tern Publications Ltd",
        "(Copyright 2012 Tern)",
        "(ABSTRACT TRUNCATED AT 400 WORDS)",
        "(Contains 1 figure, 2 notes, and 14 references.)",
        "[Abstract copyright: © 2019 Tern.]",
        "© 2019 Tern SAS. Tous droits réservés.",
        "Alle Rechte vorbehalten.",
        "All rights reserved, Tern.",
        "(PsycInfo Database Record (c) 2020 APA, all rights reserved)",
        "[ABSTRACT FROM AUTHOR] Copyright of Waterways is the property of Tern and may not be copied. Users may print.",
    ],
)
def test_a_notice_after_the_abstract_goes(clean, notice):
    assert clean(f"{TEXT} {notice}") == TEXT


@pytest.mark.parametrize(
    "notice",
    [
        "© 2019 Tern Ltd",
        "© 2019 Tern B.V.",
        "© 2019, The Author(s).",
        "© The Author(s) 2019. ",
        "© 2019 by the authors. Licensee Tern, Basel, Switzerland.",
        "© 2019 Tern UK Limited, trading as Tern & Gull Group.",
        "© 2019 IEEE. Personal use of this material is permitted. ",
    ],
)
def test_a_notice_before_the_abstract_goes(clean, notice):
    assert clean(notice + TEXT) == TEXT


@pytest.mark.parametrize(
    "prose",
    [
        "We study libraries. Copyright law forbids it. Copyright is held by few.",
        "We read contracts. All rights reserved to authors are listed.",
        'The line "© 2019 Tern" is on most pages, and we show that it misleads readers.',
        "Three sets: (a) 1990 data, (b) 2000 data; (c) 2010 Census data were compared.",
        "It was a hit. Published by Tern in 1950, it never went out of print.",
        "We compare Creative Commons licences.",
        "For x<y and z>w, p < 0.05 and <a> slip exceeds the mean <u>.",
        "It costs $5 or US$7, and $5-$10 at night.",
        r"Files go to C:\mills\data {as before}.",
        "Abstract algebra is hard.",
        "Abstract Interpretation is a theory of approximation.",
        "We measured carbon in forty plots. Data were analysed in Tern (© 2019 Gull). Carbon rose with depth.",
        "We used TERN© 2019 to analyse the data. Scores rose in all of the groups that were studied.",
        "Copyright of a thesis is the property of its author. We surveyed 80 libraries.",
        "We review the law in Europe. Copyright 2019 Directive reforms changed how platforms license music.",
        "Two methods were compared. Method A was faster. Method B was more exact.",
        "Abstract Expressionism was a movement.",
        "Results show a rise. Methods differ. COPD: a review.",
        "We scored them on the Mill Index (MI)© each week. Most rose.",
        "We drew them in Tern © 2011 and sold them under a licence. Most sold.",
        "Steps: (a) Ponds filled. (b) Gates shut. (c) 1901 Survey maps were read. Few were right.",
        "Flour cost $3/m^3 here and US$4/m^3 there, or $2/kg_dry-$3/kg_dry.",
        "R&D and AT&T; see &notes; too.",
    ],
)
def test_real_prose_survives(clean, prose):
    assert clean(prose) == prose


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("BACKGROUND: Mills turn. WHAT THIS STUDY ADDS: Ponds fill.", "Mills turn. Ponds fill."),
        ("Summary: We ran tests. Experiment 1 showed priming.", "We ran tests. Experiment 1 showed priming."),
        ("Background: Mills turn; Methods: We sat.", "Mills turn; We sat."),
        ("[Purpose] To test. [Subjects and Methods] We sat. [Results] It rose.", "To test. We sat. It rose."),
        ("Objetivo: Medir. Métodos: Contamos.", "Medir. Contamos."),
        ("目的:测量水位。方法：观察。结果 上升。", "测量水位。观察。上升。"),
        ("【目的】測る。【結果】上がった。", "測る。上がった。"),
        (r"TGF-\textbeta{} costs \pounds{}5, in \"quoted\" words.", 'TGF-β costs £5, in "quoted" words.'),
        (r"It turns~\ref{mill} and~\cite{ash} stops.", "It turns and stops."),
        ("Backgrounds/Aims: Mills turn. Materials and methods: We sat.", "Mills turn. We sat."),
        ("Purpose – To test. Design/methodology/approach – We sat. Findings – It rose.", "To test. We sat. It rose."),
        ("BackgroundMills turn.MethodsWe sat.ResultsIt rose.", "Mills turn. We sat. It rose."),
        ("Aim: Design Thinking is new. Results: Impact Factor rose.", "Design Thinking is new. Impact Factor rose."),
        ("AimsMills turn. Methods: We sat. Results: It rose.", "Mills turn. We sat. It rose."),
        ("[目的]研究水磨。[方法]观察。", "研究水磨。观察。"),
        ("<jats:title>Abstract</jats:title><jats:p>One.</jats:p><jats:p>Two.</jats:p>", "One.\n\nTwo."),
        ("CO<inf>2</inf> in <i>vivo</i> &amp;amp; &lt;b&gt;salt&lt;/b&gt;", "CO2 in vivo & salt"),
        ("A <mml:math><mml:mi>k</mml:mi> <mml:mn>2</mml:mn></mml:math> rule", "A k2 rule"),
        (r"A \emph{M\"obius} $\alpha$-mill, 5\% faster~\cite{ash}.", "A Möbius α-mill, 5% faster."),
        ("The ﬁrst\u00a0ﬂood", "The first flood"),
        ("[No abstract available]", ""),
        ("The abstract is not available.", ""),
        ("N/A", ""),
        ("10<sup>-3</sup>, 2<sup>n</sup>, 101<sub>2</sub>, 3<sup>rd</sup>, m<sup>2</sup>", "10⁻³, 2^n, 101₂, 3rd, m2"),
        ("$10^{5}$ or 10$^4$ of $H_2^+$", "10⁵ or 10⁴ of H2+"),
        ("Mill type: Tidal. Pond size: Small. Lessons for millers: Dig.", "Tidal. Small. Dig."),
        ("Aim: To see. Results: It rose. We saw this: Ponds fill.", "To see. It rose. We saw this: Ponds fill."),
        ("Цель: Измерить. Методы: Считали. Выводы: Растёт.", "Измерить. Считали. Растёт."),
    ],
)
def test_labels_markup_and_placeholders_go(clean, marked, plain):
    assert clean(marked) == plain


def test_a_full_paper_loses_only_its_notice(clean):
    body = f"{TEXT} " * 200
    paper = f"Introduction\n\nWe sat. © 2019 Tern Ltd. {body}\nResults: It rose.\n\nConclusion\n\nIt fell."
    assert clean(paper) == paper.replace("© 2019 Tern Ltd. ", "")


def test_a_novel_loses_only_its_frame(clean):
    novel = "CHAPTER I\n\nMILLER: It cost $5--or so--and {he said} no more.\n\n" + f"{TEXT}\n" * 200 + "THE END"
    start, end = (f"*** {word} OF THE PROJECT GUTENBERG EBOOK MILLS ***" for word in ("START", "END"))
    assert clean(f"Title: Mills\n{start}\n{novel}\n{end}\nThe licence follows.") == novel


def test_control_characters_go_from_every_column(read):
    record = {"title": "Tide\vmills", "text": "Po\x01nds\x1ffill.", "kind": "old\vmill", "references": "Ash\nElm"}
    row = read(json.dumps(record)).table.select(*record).row(0)
    assert row == ("Tide mills", "Ponds fill.", "old mill", "Ash\nElm")


def test_cleaning_can_be_turned_off(clean):
    marked = "AIM: <i>Mills</i>. © 2019 Tern."
    assert clean(marked, clean=False) == marked
