<?xml version="1.0" encoding="UTF-8"?>
<!-- Constructed for lemmaspace by tools/make_sample.py and model-labelled. It is no ancient text. -->
<treebank xml:lang="grc">
<header><author>Constructed sample (model-labelled)</author><title>Exercises 2</title></header>
<sentence id="1" subdoc="1">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ἁλμυρὰν" lemma="ἁλμυρός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="2" subdoc="2">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ὀλίγον" lemma="ὀλίγος" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="οἰκεῖ" lemma="οἰκέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="3" subdoc="3">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="τερπνὴν" lemma="τερπνός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="4" subdoc="4">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐν" lemma="ἐν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="5" relation="ATR"/>
<word id="5" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="5" subdoc="5">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ἁλμυρὸν" lemma="ἁλμυρός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="6" subdoc="6">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="μετὰ" lemma="μετά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="μέλους" lemma="μέλος" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="7" subdoc="7">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="8" subdoc="8">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="3" form="περὶ" lemma="περί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="μύθου" lemma="μῦθος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="9" subdoc="9">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="6" relation="ATR"/>
<word id="6" form="ἱερῷ" lemma="ἱερόν" postag="n-s---nd-" head="4" relation="ADV"/>
<word id="7" form="ἄρχει" lemma="ἄρχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="10" subdoc="10">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="γεμίζει" lemma="γεμίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="11" subdoc="11">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ὀργῆς" lemma="ὀργή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="12" subdoc="12">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="καλὴν" lemma="καλός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="13" subdoc="13">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ὀργῆς" lemma="ὀργή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="ἄρχει" lemma="ἄρχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="14" subdoc="14">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="θυμοῦ" lemma="θυμός" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="ἄρχει" lemma="ἄρχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="15" subdoc="15">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="πικρὸν" lemma="πικρός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="16" subdoc="16">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="πλοίου" lemma="πλοῖον" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="17" subdoc="17">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="6" relation="ATR"/>
<word id="6" form="δέους" lemma="δέος" postag="n-s---ng-" head="4" relation="ADV"/>
<word id="7" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="18" subdoc="18">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="θαλάσσης" lemma="θάλασσα" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="19" subdoc="19">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="πλοῖον" lemma="πλοῖον" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="20" subdoc="20">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="σεμνὸν" lemma="σεμνός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="8" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="9" relation="ATR"/>
<word id="9" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="10" form="κτίζει" lemma="κτίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="21" subdoc="21">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ὀλίγον" lemma="ὀλίγος" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="ναίει" lemma="ναίω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="22" subdoc="22">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="μετὰ" lemma="μετά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="23" subdoc="23">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="γλαφυρὰν" lemma="γλαφυρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="γεμίζει" lemma="γεμίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="24" subdoc="24">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸς" lemma="νεαρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="πικρὰν" lemma="πικρός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="κατέχει" lemma="κατέχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="25" subdoc="25">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="26" subdoc="26">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="4" form="δεινὸν" lemma="δεινός" postag="a-s---na-" head="5" relation="ATR"/>
<word id="5" form="δέος" lemma="δέος" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="κρύπτει" lemma="κρύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="27" subdoc="27">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="τομὴν" lemma="τομός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="μάχαιραν" lemma="μάχαιρα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἕλκει" lemma="ἕλκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="28" subdoc="28">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ὀλίγην" lemma="ὀλίγος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="οἰκίαν" lemma="οἰκία" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ναίει" lemma="ναίω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="29" subdoc="29">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="3" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="φόβου" lemma="φόβος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="30" subdoc="30">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="κελεύθου" lemma="κέλευθος" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="31" subdoc="31">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="ἁλμυρὰν" lemma="ἁλμυρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="9" relation="ATR"/>
<word id="8" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="9" relation="ATR"/>
<word id="9" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="10" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="32" subdoc="32">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ἁμάξης" lemma="ἅμαξα" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="πονεῖ" lemma="πονέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="33" subdoc="33">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="λόγχην" lemma="λόγχη" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="ῥίπτει" lemma="ῥίπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="34" subdoc="34">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="τερπνὴν" lemma="τερπνός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="35" subdoc="35">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="36" subdoc="36">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="παλαιὸν" lemma="παλαιός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="37" subdoc="37">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="38" subdoc="38">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="6" relation="ATR"/>
<word id="5" form="τομὸν" lemma="τομός" postag="a-s---na-" head="6" relation="ATR"/>
<word id="6" form="ξίφος" lemma="ξίφος" postag="n-s---na-" head="7" relation="OBJ"/>
<word id="7" form="σπᾷ" lemma="σπάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="39" subdoc="39">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νέον" lemma="νέος" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="χαλεπὸν" lemma="χαλεπός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="κατέχει" lemma="κατέχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="40" subdoc="40">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="4" form="καλὸν" lemma="καλός" postag="a-s---na-" head="5" relation="ATR"/>
<word id="5" form="μέλος" lemma="μέλος" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="41" subdoc="41">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="θαλάσσης" lemma="θάλασσα" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="42" subdoc="42">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ὁδοῦ" lemma="ὁδός" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="πλεῖ" lemma="πλέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="43" subdoc="43">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="τερπνὴν" lemma="τερπνός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="44" subdoc="44">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="θαλάσσης" lemma="θάλασσα" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="δικάζει" lemma="δικάζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="45" subdoc="45">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ἅγιον" lemma="ἅγιος" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="46" subdoc="46">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="στενὴν" lemma="στενός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="47" subdoc="47">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="χρηστὸς" lemma="χρηστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="πλοῖον" lemma="πλοῖον" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="48" subdoc="48">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="πολεμεῖ" lemma="πολεμέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="49" subdoc="49">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="ὀλίγην" lemma="ὀλίγος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="οἰκίαν" lemma="οἰκία" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="οἰκεῖ" lemma="οἰκέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="50" subdoc="50">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="δρυΐνην" lemma="δρύϊνος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="51" subdoc="51">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="52" subdoc="52">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="λέγει" lemma="λέγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="53" subdoc="53">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="χρηστὸς" lemma="χρηστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="6" relation="ATR"/>
<word id="6" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="4" relation="ADV"/>
<word id="7" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="54" subdoc="54">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="γλαφυρὰν" lemma="γλαφυρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="55" subdoc="55">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ἀρχαῖον" lemma="ἀρχαῖος" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="λέγει" lemma="λέγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="56" subdoc="56">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="6" relation="ATR"/>
<word id="6" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="4" relation="ADV"/>
<word id="7" form="πονεῖ" lemma="πονέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="57" subdoc="57">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="58" subdoc="58">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="σὺν" lemma="σύν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="5" relation="ATR"/>
<word id="5" form="λόγχῃ" lemma="λόγχη" postag="n-s---fd-" head="3" relation="ADV"/>
<word id="6" form="πολεμεῖ" lemma="πολεμέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="59" subdoc="59">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="φοβερὸν" lemma="φοβερός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="κρύπτει" lemma="κρύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="60" subdoc="60">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="σὺν" lemma="σύν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="6" relation="ATR"/>
<word id="6" form="λόγχῃ" lemma="λόγχη" postag="n-s---fd-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="61" subdoc="61">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸν" lemma="νεαρός" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="62" subdoc="62">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ὀλίγην" lemma="ὀλίγος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="οἰκίαν" lemma="οἰκία" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="οἰκεῖ" lemma="οἰκέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="63" subdoc="63">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="δρυΐνην" lemma="δρύϊνος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="64" subdoc="64">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="χαλεπὴν" lemma="χαλεπός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="65" subdoc="65">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νέον" lemma="νέος" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="περὶ" lemma="περί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="μύθου" lemma="μῦθος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="66" subdoc="66">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ὁδοῦ" lemma="ὁδός" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="πολεμεῖ" lemma="πολεμέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="67" subdoc="67">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="περὶ" lemma="περί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="μύθου" lemma="μῦθος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="68" subdoc="68">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="κοίλην" lemma="κοῖλος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="69" subdoc="69">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="δέους" lemma="δέος" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="70" subdoc="70">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="κατέχει" lemma="κατέχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="71" subdoc="71">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="παλαιὸν" lemma="παλαιός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="λέγει" lemma="λέγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="72" subdoc="72">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="73" subdoc="73">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="4" form="ἅγιον" lemma="ἅγιος" postag="a-s---na-" head="5" relation="ATR"/>
<word id="5" form="ἱερὸν" lemma="ἱερόν" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="κτίζει" lemma="κτίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="74" subdoc="74">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="λόγχην" lemma="λόγχη" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ῥίπτει" lemma="ῥίπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="75" subdoc="75">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νέον" lemma="νέος" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="9" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="9" relation="COORD"/>
<word id="7" form="τὸ" lemma="ὁ" postag="l-s---na-" head="8" relation="ATR"/>
<word id="8" form="δέος" lemma="δέος" postag="n-s---na-" head="6" relation="OBJ_CO"/>
<word id="9" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="10" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="76" subdoc="76">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="δικάζει" lemma="δικάζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="77" subdoc="77">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="78" subdoc="78">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="μετὰ" lemma="μετά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="μέλους" lemma="μέλος" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="79" subdoc="79">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="περὶ" lemma="περί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="μύθου" lemma="μῦθος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="80" subdoc="80">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="ναίει" lemma="ναίω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="81" subdoc="81">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="4" form="τερπνὸν" lemma="τερπνός" postag="a-s---na-" head="5" relation="ATR"/>
<word id="5" form="μέλος" lemma="μέλος" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="82" subdoc="82">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="πικρὰν" lemma="πικρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="κατέχει" lemma="κατέχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="83" subdoc="83">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="84" subdoc="84">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸν" lemma="νεαρός" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="τερπνὴν" lemma="τερπνός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="85" subdoc="85">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="86" subdoc="86">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ἀρχαῖον" lemma="ἀρχαῖος" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="87" subdoc="87">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="σὺν" lemma="σύν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="6" relation="ATR"/>
<word id="6" form="ξίφει" lemma="ξίφος" postag="n-s---nd-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="88" subdoc="88">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="89" subdoc="89">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---md-" head="6" relation="ATR"/>
<word id="6" form="οἴκῳ" lemma="οἶκος" postag="n-s---md-" head="4" relation="ADV"/>
<word id="7" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="90" subdoc="90">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸν" lemma="νεαρός" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="φοβερὸν" lemma="φοβερός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="καλύπτει" lemma="καλύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="91" subdoc="91">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="χρηστὸς" lemma="χρηστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="92" subdoc="92">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="στενὴν" lemma="στενός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="93" subdoc="93">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="94" subdoc="94">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ἅγιον" lemma="ἅγιος" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="95" subdoc="95">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="δέος" lemma="δέος" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="κρύπτει" lemma="κρύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="96" subdoc="96">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="6" relation="ATR"/>
<word id="6" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="4" relation="ADV"/>
<word id="7" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="97" subdoc="97">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="πολεμεῖ" lemma="πολεμέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="98" subdoc="98">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="μετὰ" lemma="μετά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="δικάζει" lemma="δικάζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="99" subdoc="99">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ἀπήνης" lemma="ἀπήνη" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="100" subdoc="100">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="101" subdoc="101">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="102" subdoc="102">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐν" lemma="ἐν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="5" relation="ATR"/>
<word id="5" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="3" relation="ADV"/>
<word id="6" form="πονεῖ" lemma="πονέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="103" subdoc="103">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸν" lemma="νεαρός" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ἀρχαῖον" lemma="ἀρχαῖος" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="104" subdoc="104">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="γλαυκὴν" lemma="γλαυκός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="105" subdoc="105">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνης" lemma="ἀπήνη" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="πλεῖ" lemma="πλέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="106" subdoc="106">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="παλαιὸν" lemma="παλαιός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="107" subdoc="107">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ὀλίγην" lemma="ὀλίγος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="οἰκίαν" lemma="οἰκία" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="οἰκεῖ" lemma="οἰκέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="108" subdoc="108">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐν" lemma="ἐν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="5" relation="ATR"/>
<word id="5" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="109" subdoc="109">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="110" subdoc="110">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νέον" lemma="νέος" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="μέλος" lemma="μέλος" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="111" subdoc="111">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ἁμάξης" lemma="ἅμαξα" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="ἐρέσσει" lemma="ἐρέσσω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="112" subdoc="112">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="113" subdoc="113">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="114" subdoc="114">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="χρηστὸς" lemma="χρηστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="9" relation="ATR"/>
<word id="8" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="9" relation="ATR"/>
<word id="9" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="10" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="115" subdoc="115">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---md-" head="6" relation="ATR"/>
<word id="6" form="ναῷ" lemma="ναός" postag="n-s---md-" head="4" relation="ADV"/>
<word id="7" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="116" subdoc="116">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="γλαφυρὰν" lemma="γλαφυρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="9" relation="ATR"/>
<word id="8" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="9" relation="ATR"/>
<word id="9" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="10" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="117" subdoc="117">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="4" form="τερπνὸν" lemma="τερπνός" postag="a-s---na-" head="5" relation="ATR"/>
<word id="5" form="μέλος" lemma="μέλος" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="118" subdoc="118">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="9" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="ὀλίγην" lemma="ὀλίγος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="οἰκίαν" lemma="οἰκία" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="9" relation="COORD"/>
<word id="7" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="8" relation="ATR"/>
<word id="8" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="6" relation="OBJ_CO"/>
<word id="9" form="οἰκεῖ" lemma="οἰκέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="10" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="119" subdoc="119">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ἁλμυρὰν" lemma="ἁλμυρός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="120" subdoc="120">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="121" subdoc="121">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="5" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="4" relation="ATR"/>
<word id="4" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="5" relation="OBJ"/>
<word id="5" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="122" subdoc="122">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="σὺν" lemma="σύν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="6" relation="ATR"/>
<word id="6" form="δόρατι" lemma="δόρυ" postag="n-s---nd-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="123" subdoc="123">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="καλύπτει" lemma="καλύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="124" subdoc="124">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="125" subdoc="125">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="θαλάσσης" lemma="θάλασσα" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="126" subdoc="126">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="μετὰ" lemma="μετά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="μέλους" lemma="μέλος" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="127" subdoc="127">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="μακρὰν" lemma="μακρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="λόγχην" lemma="λόγχη" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="βάλλει" lemma="βάλλω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="128" subdoc="128">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="9" relation="ATR"/>
<word id="8" form="στενὴν" lemma="στενός" postag="a-s---fa-" head="9" relation="ATR"/>
<word id="9" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="10" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="129" subdoc="129">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="στενὴν" lemma="στενός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="8" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="9" relation="ATR"/>
<word id="9" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="7" relation="OBJ_CO"/>
<word id="10" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="130" subdoc="130">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="νεὼς" lemma="ναῦς" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="πονεῖ" lemma="πονέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="131" subdoc="131">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="χρηστὸς" lemma="χρηστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="κτίζει" lemma="κτίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="132" subdoc="132">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἄγει" lemma="ἄγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="133" subdoc="133">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="πικρὸν" lemma="πικρός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="134" subdoc="134">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="δικάζει" lemma="δικάζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="135" subdoc="135">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="136" subdoc="136">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="6" relation="ATR"/>
<word id="5" form="ἅγιον" lemma="ἅγιος" postag="a-s---na-" head="6" relation="ATR"/>
<word id="6" form="ἱερὸν" lemma="ἱερόν" postag="n-s---na-" head="7" relation="OBJ"/>
<word id="7" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="137" subdoc="137">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="138" subdoc="138">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="γλαφυρὰν" lemma="γλαφυρός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="γεμίζει" lemma="γεμίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="139" subdoc="139">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="δόρυ" lemma="δόρυ" postag="n-s---na-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὸ" lemma="ὁ" postag="l-s---na-" head="9" relation="ATR"/>
<word id="8" form="θηκτὸν" lemma="θηκτός" postag="a-s---na-" head="9" relation="ATR"/>
<word id="9" form="ξίφος" lemma="ξίφος" postag="n-s---na-" head="6" relation="OBJ_CO"/>
<word id="10" form="ῥίπτει" lemma="ῥίπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="140" subdoc="140">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="καλὴν" lemma="καλός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="141" subdoc="141">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="γλαυκὸν" lemma="γλαυκός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="142" subdoc="142">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="πλοῖον" lemma="πλοῖον" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="γεμίζει" lemma="γεμίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="143" subdoc="143">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="κοίλην" lemma="κοῖλος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="γεμίζει" lemma="γεμίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="144" subdoc="144">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="θαλάσσης" lemma="θάλασσα" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="ἐρέσσει" lemma="ἐρέσσω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="145" subdoc="145">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῇ" lemma="ὁ" postag="l-s---fd-" head="6" relation="ATR"/>
<word id="6" form="οἰκίᾳ" lemma="οἰκία" postag="n-s---fd-" head="4" relation="ADV"/>
<word id="7" form="ἄρχει" lemma="ἄρχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="146" subdoc="146">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="σὺν" lemma="σύν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="5" relation="ATR"/>
<word id="5" form="δόρατι" lemma="δόρυ" postag="n-s---nd-" head="3" relation="ADV"/>
<word id="6" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="147" subdoc="147">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="4" relation="ATR"/>
<word id="4" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="5" relation="OBJ"/>
<word id="5" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="148" subdoc="148">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="γλαυκὴν" lemma="γλαυκός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="149" subdoc="149">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="150" subdoc="150">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="9" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="σεμνὸν" lemma="σεμνός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="9" relation="COORD"/>
<word id="7" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="8" relation="ATR"/>
<word id="8" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="6" relation="OBJ_CO"/>
<word id="9" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="10" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="151" subdoc="151">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---md-" head="6" relation="ATR"/>
<word id="6" form="ναῷ" lemma="ναός" postag="n-s---md-" head="4" relation="ADV"/>
<word id="7" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="152" subdoc="152">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="πικρὸν" lemma="πικρός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="8" form="τὸ" lemma="ὁ" postag="l-s---na-" head="9" relation="ATR"/>
<word id="9" form="δέος" lemma="δέος" postag="n-s---na-" head="7" relation="OBJ_CO"/>
<word id="10" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="153" subdoc="153">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ὀργῆς" lemma="ὀργή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="154" subdoc="154">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="μικρὸν" lemma="μικρός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="ναίει" lemma="ναίω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="155" subdoc="155">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ἀρχαῖον" lemma="ἀρχαῖος" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="156" subdoc="156">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="157" subdoc="157">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="χαλεπὴν" lemma="χαλεπός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="158" subdoc="158">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="δρυΐνην" lemma="δρύϊνος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="159" subdoc="159">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="160" subdoc="160">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸς" lemma="νεαρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ᾠδῆς" lemma="ᾠδή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="161" subdoc="161">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="4" relation="ATR"/>
<word id="4" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="5" relation="OBJ"/>
<word id="5" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="162" subdoc="162">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="μακρὰν" lemma="μακρός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="λόγχην" lemma="λόγχη" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="βάλλει" lemma="βάλλω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="163" subdoc="163">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ἁλμυρὸν" lemma="ἁλμυρός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="164" subdoc="164">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="δόρυ" lemma="δόρυ" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="βάλλει" lemma="βάλλω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="165" subdoc="165">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νέον" lemma="νέος" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="θυμοῦ" lemma="θυμός" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="166" subdoc="166">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ἅγιον" lemma="ἅγιος" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="167" subdoc="167">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="168" subdoc="168">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="πικρὰν" lemma="πικρός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="169" subdoc="169">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="170" subdoc="170">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἄγει" lemma="ἄγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="171" subdoc="171">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="χαλεπὸν" lemma="χαλεπός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="κατέχει" lemma="κατέχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="172" subdoc="172">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="πικρὸν" lemma="πικρός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="173" subdoc="173">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="δοῦλος" lemma="δοῦλος" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐν" lemma="ἐν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῷ" lemma="ὁ" postag="l-s---md-" head="5" relation="ATR"/>
<word id="5" form="ναῷ" lemma="ναός" postag="n-s---md-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="174" subdoc="174">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="4" form="καλὸν" lemma="καλός" postag="a-s---na-" head="5" relation="ATR"/>
<word id="5" form="μέλος" lemma="μέλος" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="175" subdoc="175">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="μέλος" lemma="μέλος" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="176" subdoc="176">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="177" subdoc="177">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="178" subdoc="178">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="στενὴν" lemma="στενός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="179" subdoc="179">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="180" subdoc="180">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="181" subdoc="181">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="182" subdoc="182">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="183" subdoc="183">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="11" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="6" relation="ATR"/>
<word id="5" form="θηκτὸν" lemma="θηκτός" postag="a-s---na-" head="6" relation="ATR"/>
<word id="6" form="ξίφος" lemma="ξίφος" postag="n-s---na-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="11" relation="COORD"/>
<word id="8" form="τὸ" lemma="ὁ" postag="l-s---na-" head="10" relation="ATR"/>
<word id="9" form="δολιχὸν" lemma="δολιχός" postag="a-s---na-" head="10" relation="ATR"/>
<word id="10" form="δόρυ" lemma="δόρυ" postag="n-s---na-" head="7" relation="OBJ_CO"/>
<word id="11" form="ἕλκει" lemma="ἕλκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="12" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="184" subdoc="184">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="θυμοῦ" lemma="θυμός" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="185" subdoc="185">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="186" subdoc="186">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="11" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="χαλεπὸν" lemma="χαλεπός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="11" relation="COORD"/>
<word id="8" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="10" relation="ATR"/>
<word id="9" form="φοβερὸν" lemma="φοβερός" postag="a-s---ma-" head="10" relation="ATR"/>
<word id="10" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="11" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="12" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="187" subdoc="187">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="παλαιὸν" lemma="παλαιός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="188" subdoc="188">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νέον" lemma="νέος" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="7" relation="SBJ"/>
<word id="4" form="περὶ" lemma="περί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="μύθου" lemma="μῦθος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="189" subdoc="189">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="190" subdoc="190">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐν" lemma="ἐν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῷ" lemma="ὁ" postag="l-s---md-" head="5" relation="ATR"/>
<word id="5" form="οἴκῳ" lemma="οἶκος" postag="n-s---md-" head="3" relation="ADV"/>
<word id="6" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="191" subdoc="191">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="χρηστὸς" lemma="χρηστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="οἶκον" lemma="οἶκος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="οἰκεῖ" lemma="οἰκέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="192" subdoc="192">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="193" subdoc="193">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸν" lemma="νεαρός" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="κρύπτει" lemma="κρύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="194" subdoc="194">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="195" subdoc="195">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="γλαυκὸν" lemma="γλαυκός" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="196" subdoc="196">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="197" subdoc="197">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνης" lemma="ἀπήνη" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="ἐρέσσει" lemma="ἐρέσσω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="198" subdoc="198">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ᾄδει" lemma="ᾄδω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="199" subdoc="199">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="σὺν" lemma="σύν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="5" relation="ATR"/>
<word id="5" form="ξίφει" lemma="ξίφος" postag="n-s---nd-" head="3" relation="ADV"/>
<word id="6" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="200" subdoc="200">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ἁμάξης" lemma="ἅμαξα" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="201" subdoc="201">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="8" form="τὸ" lemma="ὁ" postag="l-s---na-" head="9" relation="ATR"/>
<word id="9" form="πλοῖον" lemma="πλοῖον" postag="n-s---na-" head="7" relation="OBJ_CO"/>
<word id="10" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="202" subdoc="202">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐν" lemma="ἐν" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῷ" lemma="ὁ" postag="l-s---md-" head="5" relation="ATR"/>
<word id="5" form="οἴκῳ" lemma="οἶκος" postag="n-s---md-" head="3" relation="ADV"/>
<word id="6" form="κρατεῖ" lemma="κρατέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="203" subdoc="203">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="6" relation="ATR"/>
<word id="6" form="ἱερῷ" lemma="ἱερόν" postag="n-s---nd-" head="4" relation="ADV"/>
<word id="7" form="ἄρχει" lemma="ἄρχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="204" subdoc="204">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="205" subdoc="205">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="πλοῖον" lemma="πλοῖον" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="πληροῖ" lemma="πληρόω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="206" subdoc="206">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="11" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="παλαιὸν" lemma="παλαιός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="11" relation="COORD"/>
<word id="8" form="τὸ" lemma="ὁ" postag="l-s---na-" head="10" relation="ATR"/>
<word id="9" form="καλὸν" lemma="καλός" postag="a-s---na-" head="10" relation="ATR"/>
<word id="10" form="μέλος" lemma="μέλος" postag="n-s---na-" head="7" relation="OBJ_CO"/>
<word id="11" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="12" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="207" subdoc="207">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ἅγιον" lemma="ἅγιος" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="ναὸν" lemma="ναός" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="208" subdoc="208">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="4" relation="ATR"/>
<word id="4" form="ἅμαξαν" lemma="ἅμαξα" postag="n-s---fa-" head="5" relation="OBJ"/>
<word id="5" form="ἐλαύνει" lemma="ἐλαύνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="209" subdoc="209">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἐλεύθερος" lemma="ἐλεύθερος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="11" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="ἀρχαῖον" lemma="ἀρχαῖος" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="11" relation="COORD"/>
<word id="8" form="τὸ" lemma="ὁ" postag="l-s---na-" head="10" relation="ATR"/>
<word id="9" form="τερπνὸν" lemma="τερπνός" postag="a-s---na-" head="10" relation="ATR"/>
<word id="10" form="μέλος" lemma="μέλος" postag="n-s---na-" head="7" relation="OBJ_CO"/>
<word id="11" form="λέγει" lemma="λέγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="12" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="210" subdoc="210">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="πικρὰν" lemma="πικρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="ὀργὴν" lemma="ὀργή" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="211" subdoc="211">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="κελεύθου" lemma="κέλευθος" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="212" subdoc="212">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="δεινὸν" lemma="δεινός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="καλύπτει" lemma="καλύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="213" subdoc="213">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="δόρυ" lemma="δόρυ" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="βάλλει" lemma="βάλλω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="214" subdoc="214">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="στρατεύει" lemma="στρατεύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="215" subdoc="215">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ἐν" lemma="ἐν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="6" relation="ATR"/>
<word id="6" form="ἱερῷ" lemma="ἱερόν" postag="n-s---nd-" head="4" relation="ADV"/>
<word id="7" form="ἄρχει" lemma="ἄρχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="216" subdoc="216">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸς" lemma="νεαρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="ὀργῆς" lemma="ὀργή" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="217" subdoc="217">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="περὶ" lemma="περί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="λόγου" lemma="λόγος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="ἀθύρει" lemma="ἀθύρω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="218" subdoc="218">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="δέους" lemma="δέος" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="219" subdoc="219">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ὁδοῦ" lemma="ὁδός" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="πλεῖ" lemma="πλέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="220" subdoc="220">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="221" subdoc="221">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="περὶ" lemma="περί" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="6" relation="ATR"/>
<word id="6" form="μύθου" lemma="μῦθος" postag="n-s---mg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="222" subdoc="222">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="πόντου" lemma="πόντος" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="πλεῖ" lemma="πλέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="223" subdoc="223">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="6" relation="ATR"/>
<word id="5" form="φοβερὸν" lemma="φοβερός" postag="a-s---na-" head="6" relation="ATR"/>
<word id="6" form="δέος" lemma="δέος" postag="n-s---na-" head="7" relation="OBJ"/>
<word id="7" form="καλύπτει" lemma="καλύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="224" subdoc="224">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="σοφὸς" lemma="σοφός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ναύτης" lemma="ναύτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="εὑρίσκει" lemma="εὑρίσκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="225" subdoc="225">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="δεξιὸς" lemma="δεξιός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἐρέτης" lemma="ἐρέτης" postag="n-s---mn-" head="11" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="κοίλην" lemma="κοῖλος" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ναῦν" lemma="ναῦς" postag="n-s---fa-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="11" relation="COORD"/>
<word id="8" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="10" relation="ATR"/>
<word id="9" form="ξυλίνην" lemma="ξύλινος" postag="a-s---fa-" head="10" relation="ATR"/>
<word id="10" form="ἀπήνην" lemma="ἀπήνη" postag="n-s---fa-" head="7" relation="OBJ_CO"/>
<word id="11" form="γεμίζει" lemma="γεμίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="12" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="226" subdoc="226">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="θηκτὴν" lemma="θηκτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="μάχαιραν" lemma="μάχαιρα" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="σπᾷ" lemma="σπάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="227" subdoc="227">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="5" form="μάχαιραν" lemma="μάχαιρα" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="9" relation="ATR"/>
<word id="8" form="δολιχὴν" lemma="δολιχός" postag="a-s---fa-" head="9" relation="ATR"/>
<word id="9" form="λόγχην" lemma="λόγχη" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="10" form="σπᾷ" lemma="σπάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="228" subdoc="228">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νέος" lemma="νέος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="παλαιὸν" lemma="παλαιός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="λέγει" lemma="λέγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="229" subdoc="229">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸς" lemma="νεαρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="παῖς" lemma="παῖς" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="καλὴν" lemma="καλός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ᾠδὴν" lemma="ᾠδή" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="μέλπει" lemma="μέλπω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="230" subdoc="230">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="9" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="ἁλμυρὰν" lemma="ἁλμυρός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="θάλασσαν" lemma="θάλασσα" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="9" relation="COORD"/>
<word id="7" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="8" relation="ATR"/>
<word id="8" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="6" relation="OBJ_CO"/>
<word id="9" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="10" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="231" subdoc="231">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="4" relation="ATR"/>
<word id="4" form="λόγον" lemma="λόγος" postag="n-s---ma-" head="5" relation="OBJ"/>
<word id="5" form="λέγει" lemma="λέγω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="232" subdoc="232">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="θηκτὴν" lemma="θηκτός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="μάχαιραν" lemma="μάχαιρα" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ἕλκει" lemma="ἕλκω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="233" subdoc="233">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="5" relation="ATR"/>
<word id="4" form="στενὴν" lemma="στενός" postag="a-s---fa-" head="5" relation="ATR"/>
<word id="5" form="κέλευθον" lemma="κέλευθος" postag="n-s---fa-" head="6" relation="OBJ"/>
<word id="6" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="234" subdoc="234">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="3" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="4" form="ἀρχαῖον" lemma="ἀρχαῖος" postag="a-s---ma-" head="5" relation="ATR"/>
<word id="5" form="μῦθον" lemma="μῦθος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="φράζει" lemma="φράζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="235" subdoc="235">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="δόρυ" lemma="δόρυ" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="βάλλει" lemma="βάλλω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="236" subdoc="236">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="3" relation="ATR"/>
<word id="2" form="νεαρὸν" lemma="νεαρός" postag="a-s---nn-" head="3" relation="ATR"/>
<word id="3" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="10" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="πικρὸν" lemma="πικρός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="7" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="8" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="9" relation="ATR"/>
<word id="9" form="φόβον" lemma="φόβος" postag="n-s---ma-" head="7" relation="OBJ_CO"/>
<word id="10" form="κατέχει" lemma="κατέχω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="237" subdoc="237">
<word id="1" form="τὸ" lemma="ὁ" postag="l-s---nn-" head="2" relation="ATR"/>
<word id="2" form="τέκνον" lemma="τέκνον" postag="n-s---nn-" head="6" relation="SBJ"/>
<word id="3" form="ὑπὸ" lemma="ὑπό" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---mg-" head="5" relation="ATR"/>
<word id="5" form="θυμοῦ" lemma="θυμός" postag="n-s---mg-" head="3" relation="ADV"/>
<word id="6" form="παίζει" lemma="παίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="238" subdoc="238">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="γλαυκὸν" lemma="γλαυκός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="περᾷ" lemma="περάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="239" subdoc="239">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="στρατιώτης" lemma="στρατιώτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="διὰ" lemma="διά" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="5" relation="ATR"/>
<word id="5" form="ὁδοῦ" lemma="ὁδός" postag="n-s---fg-" head="3" relation="ADV"/>
<word id="6" form="πολεμεῖ" lemma="πολεμέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="240" subdoc="240">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πιστὸς" lemma="πιστός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="6" relation="ATR"/>
<word id="5" form="ἅγιον" lemma="ἅγιος" postag="a-s---na-" head="6" relation="ATR"/>
<word id="6" form="ἱερὸν" lemma="ἱερόν" postag="n-s---na-" head="7" relation="OBJ"/>
<word id="7" form="κτίζει" lemma="κτίζω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="241" subdoc="241">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="5" relation="ATR"/>
<word id="5" form="πόντον" lemma="πόντος" postag="n-s---ma-" head="6" relation="OBJ"/>
<word id="6" form="διαβαίνει" lemma="διαβαίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="242" subdoc="242">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἄναξ" lemma="ἄναξ" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="6" relation="ATR"/>
<word id="5" form="χαλεπὸν" lemma="χαλεπός" postag="a-s---ma-" head="6" relation="ATR"/>
<word id="6" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="7" relation="OBJ"/>
<word id="7" form="παύει" lemma="παύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="243" subdoc="243">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἰσχυρὸς" lemma="ἰσχυρός" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="τὴν" lemma="ὁ" postag="l-s---fa-" head="6" relation="ATR"/>
<word id="5" form="λεπτὴν" lemma="λεπτός" postag="a-s---fa-" head="6" relation="ATR"/>
<word id="6" form="ὁδὸν" lemma="ὁδός" postag="n-s---fa-" head="7" relation="OBJ"/>
<word id="7" form="ζητεῖ" lemma="ζητέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="244" subdoc="244">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="πλούσιος" lemma="πλούσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="10" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="δέος" lemma="δέος" postag="n-s---na-" head="6" relation="OBJ_CO"/>
<word id="6" form="καὶ" lemma="καί" postag="c--------" head="10" relation="COORD"/>
<word id="7" form="τὸν" lemma="ὁ" postag="l-s---ma-" head="9" relation="ATR"/>
<word id="8" form="πικρὸν" lemma="πικρός" postag="a-s---ma-" head="9" relation="ATR"/>
<word id="9" form="θυμὸν" lemma="θυμός" postag="n-s---ma-" head="6" relation="OBJ_CO"/>
<word id="10" form="κρύπτει" lemma="κρύπτω" postag="v3spia---" head="0" relation="PRED"/>
<word id="11" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="245" subdoc="245">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ἀστὸς" lemma="ἀστός" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="μετὰ" lemma="μετά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="6" relation="ATR"/>
<word id="6" form="μέλους" lemma="μέλος" postag="n-s---ng-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="246" subdoc="246">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ὄλβιος" lemma="ὄλβιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="βασιλεὺς" lemma="βασιλεύς" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="4" form="τὸ" lemma="ὁ" postag="l-s---na-" head="5" relation="ATR"/>
<word id="5" form="ἱερὸν" lemma="ἱερόν" postag="n-s---na-" head="6" relation="OBJ"/>
<word id="6" form="ἱδρύει" lemma="ἱδρύω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="247" subdoc="247">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="οἰκέτης" lemma="οἰκέτης" postag="n-s---mn-" head="6" relation="SBJ"/>
<word id="3" form="ἐπὶ" lemma="ἐπί" postag="r--------" head="6" relation="AuxP"/>
<word id="4" form="τοῦ" lemma="ὁ" postag="l-s---ng-" head="5" relation="ATR"/>
<word id="5" form="πλοίου" lemma="πλοῖον" postag="n-s---ng-" head="3" relation="ADV"/>
<word id="6" form="μοχθεῖ" lemma="μοχθέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="7" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="248" subdoc="248">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="2" relation="ATR"/>
<word id="2" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="5" relation="SBJ"/>
<word id="3" form="τὸ" lemma="ὁ" postag="l-s---na-" head="4" relation="ATR"/>
<word id="4" form="ξίφος" lemma="ξίφος" postag="n-s---na-" head="5" relation="OBJ"/>
<word id="5" form="σπᾷ" lemma="σπάω" postag="v3spia---" head="0" relation="PRED"/>
<word id="6" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="249" subdoc="249">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="ἀνδρεῖος" lemma="ἀνδρεῖος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="ὁπλίτης" lemma="ὁπλίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="σὺν" lemma="σύν" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῷ" lemma="ὁ" postag="l-s---nd-" head="6" relation="ATR"/>
<word id="6" form="ξίφει" lemma="ξίφος" postag="n-s---nd-" head="4" relation="ADV"/>
<word id="7" form="πολεμεῖ" lemma="πολεμέω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
<sentence id="250" subdoc="250">
<word id="1" form="ὁ" lemma="ὁ" postag="l-s---mn-" head="3" relation="ATR"/>
<word id="2" form="γνήσιος" lemma="γνήσιος" postag="a-s---mn-" head="3" relation="ATR"/>
<word id="3" form="πολίτης" lemma="πολίτης" postag="n-s---mn-" head="7" relation="SBJ"/>
<word id="4" form="διὰ" lemma="διά" postag="r--------" head="7" relation="AuxP"/>
<word id="5" form="τῆς" lemma="ὁ" postag="l-s---fg-" head="6" relation="ATR"/>
<word id="6" form="θαλάσσης" lemma="θάλασσα" postag="n-s---fg-" head="4" relation="ADV"/>
<word id="7" form="κρίνει" lemma="κρίνω" postag="v3spia---" head="0" relation="PRED"/>
<word id="8" form="." lemma="." postag="u--------" head="0" relation="AuxK"/>
</sentence>
</treebank>
