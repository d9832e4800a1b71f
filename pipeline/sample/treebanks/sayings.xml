<?xml version="1.0" encoding="UTF-8"?>
<!-- Constructed for lemmaspace by tools/make_sample.py and model-labelled. It is no ancient text. -->
<treebank xml:lang="grc">
<header><author>Constructed sample (model-labelled)</author><title>Sayings</title></header>
<sentence id="1" subdoc="1">
<word id="1" form="Τί" lemma="τίς" postag="p-s---nn-" head="2" relation="SBJ"/>
<word id="2" form="δύσκολον" lemma="δύσκολος" postag="a-s---nn-" head="0" relation="PRED"/>
<word id="3" form=";" lemma=";" postag="u--------" head="0" relation="AuxK"/>
<word id="4" form="Τὸ" lemma="ὁ" postag="l-s---nn-" head="6" relation="ATR"/>
<word id="5" form="ἑαυτὸν" lemma="ἑαυτοῦ" postag="p-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="γνῶναι" lemma="γιγνώσκω" postag="v--ana---" head="2" relation="SBJ"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="2" subdoc="2">
<word id="1" form="τί" lemma="τίς" postag="p-s---nn-" head="2" relation="SBJ"/>
<word id="2" form="εὔκολον" lemma="εὔκολος" postag="a-s---nn-" head="0" relation="PRED"/>
<word id="3" form=";" lemma=";" postag="u--------" head="0" relation="AuxK"/>
<word id="4" form="Τὸ" lemma="ὁ" postag="l-s---nn-" head="6" relation="ATR"/>
<word id="5" form="ἄλλῳ" lemma="ἄλλος" postag="p-s---md-" head="6" relation="OBJ"/>
<word id="6" form="ὑποτίθεσθαι" lemma="ὑποτίθημι" postag="v--pne---" head="2" relation="SBJ"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
</treebank>
