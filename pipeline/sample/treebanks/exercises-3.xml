<?xml version="1.0" encoding="UTF-8"?>
<!-- Constructed for lemmaspace by tools/make_sample.py and model-labelled. It is no ancient text. -->
<proiel schema-version="2.1">
<source id="sample" language="grc"><title>Exercises 3</title><author>Constructed sample (model-labelled)</author><div>
<sentence id="1">
<token id="1" form="ὁ" citation-part="1" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="3"/>
<token id="2" form="ἰσχυρὸς" citation-part="1" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="3"/>
<token id="3" form="ὁπλίτης" citation-part="1" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="7"/>
<token id="4" form="τὴν" citation-part="1" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="6"/>
<token id="5" form="στενὴν" citation-part="1" lemma="στενός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="6"/>
<token id="6" form="κέλευθον" citation-part="1" lemma="κέλευθος" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="7"/>
<token id="7" form="ζητεῖ" citation-part="1" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="2">
<token id="8" form="ὁ" citation-part="2" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="10"/>
<token id="9" form="ἐλεύθερος" citation-part="2" lemma="ἐλεύθερος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="10"/>
<token id="10" form="πολίτης" citation-part="2" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="13"/>
<token id="11" form="τὸ" citation-part="2" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="12"/>
<token id="12" form="μέλος" citation-part="2" lemma="μέλος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="13"/>
<token id="13" form="ᾄδει" citation-part="2" lemma="ᾄδω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="3">
<token id="14" form="ὁ" citation-part="3" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="16"/>
<token id="15" form="ὄλβιος" citation-part="3" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="16"/>
<token id="16" form="βασιλεὺς" citation-part="3" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="20"/>
<token id="17" form="ἐν" citation-part="3" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="20"/>
<token id="18" form="τῷ" citation-part="3" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="19"/>
<token id="19" form="ἱερῷ" citation-part="3" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="17"/>
<token id="20" form="ἄρχει" citation-part="3" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="4">
<token id="21" form="ὁ" citation-part="4" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="23"/>
<token id="22" form="χρηστὸς" citation-part="4" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="23"/>
<token id="23" form="δοῦλος" citation-part="4" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="26"/>
<token id="24" form="τὸν" citation-part="4" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="25"/>
<token id="25" form="ναὸν" citation-part="4" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="26"/>
<token id="26" form="κτίζει" citation-part="4" lemma="κτίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="5">
<token id="27" form="ὁ" citation-part="5" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="28"/>
<token id="28" form="ἄναξ" citation-part="5" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="32"/>
<token id="29" form="τὴν" citation-part="5" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="31"/>
<token id="30" form="μικρὰν" citation-part="5" lemma="μικρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="31"/>
<token id="31" form="οἰκίαν" citation-part="5" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="32"/>
<token id="32" form="οἰκεῖ" citation-part="5" lemma="οἰκέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="6">
<token id="33" form="ὁ" citation-part="6" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="34"/>
<token id="34" form="πολίτης" citation-part="6" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="38"/>
<token id="35" form="διὰ" citation-part="6" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="38"/>
<token id="36" form="τῆς" citation-part="6" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="37"/>
<token id="37" form="ὁδοῦ" citation-part="6" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="35"/>
<token id="38" form="δικάζει" citation-part="6" lemma="δικάζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="7">
<token id="39" form="ὁ" citation-part="7" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="40"/>
<token id="40" form="οἰκέτης" citation-part="7" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="43"/>
<token id="41" form="τὸ" citation-part="7" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="42"/>
<token id="42" form="ἱερὸν" citation-part="7" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="43"/>
<token id="43" form="ἱδρύει" citation-part="7" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="8">
<token id="44" form="ὁ" citation-part="8" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="45"/>
<token id="45" form="ὁπλίτης" citation-part="8" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="49"/>
<token id="46" form="σὺν" citation-part="8" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="49"/>
<token id="47" form="τῷ" citation-part="8" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="48"/>
<token id="48" form="δόρατι" citation-part="8" lemma="δόρυ" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="46"/>
<token id="49" form="στρατεύει" citation-part="8" lemma="στρατεύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="9">
<token id="50" form="ὁ" citation-part="9" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="51"/>
<token id="51" form="βασιλεὺς" citation-part="9" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="55"/>
<token id="52" form="τὸ" citation-part="9" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="54"/>
<token id="53" form="σεμνὸν" citation-part="9" lemma="σεμνός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="54"/>
<token id="54" form="ἱερὸν" citation-part="9" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="55"/>
<token id="55" form="κτίζει" citation-part="9" lemma="κτίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="10">
<token id="56" form="ὁ" citation-part="10" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="58"/>
<token id="57" form="ὄλβιος" citation-part="10" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="58"/>
<token id="58" form="ἄναξ" citation-part="10" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="62"/>
<token id="59" form="ἐν" citation-part="10" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="62"/>
<token id="60" form="τῇ" citation-part="10" lemma="ὁ" part-of-speech="S-" morphology="-s---fd--i" relation="aux" head-id="61"/>
<token id="61" form="οἰκίᾳ" citation-part="10" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fd--i" relation="obl" head-id="59"/>
<token id="62" form="κρατεῖ" citation-part="10" lemma="κρατέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="11">
<token id="63" form="ὁ" citation-part="11" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="64"/>
<token id="64" form="ὁπλίτης" citation-part="11" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="68"/>
<token id="65" form="σὺν" citation-part="11" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="68"/>
<token id="66" form="τῷ" citation-part="11" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="67"/>
<token id="67" form="ξίφει" citation-part="11" lemma="ξίφος" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="65"/>
<token id="68" form="πολεμεῖ" citation-part="11" lemma="πολεμέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="12">
<token id="69" form="ὁ" citation-part="12" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="70"/>
<token id="70" form="βασιλεὺς" citation-part="12" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="74"/>
<token id="71" form="τὴν" citation-part="12" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="73"/>
<token id="72" form="χαλεπὴν" citation-part="12" lemma="χαλεπός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="73"/>
<token id="73" form="ὀργὴν" citation-part="12" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="74"/>
<token id="74" form="παύει" citation-part="12" lemma="παύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="13">
<token id="75" form="ὁ" citation-part="13" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="77"/>
<token id="76" form="πιστὸς" citation-part="13" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="77"/>
<token id="77" form="οἰκέτης" citation-part="13" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="81"/>
<token id="78" form="ἐν" citation-part="13" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="81"/>
<token id="79" form="τῇ" citation-part="13" lemma="ὁ" part-of-speech="S-" morphology="-s---fd--i" relation="aux" head-id="80"/>
<token id="80" form="οἰκίᾳ" citation-part="13" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fd--i" relation="obl" head-id="78"/>
<token id="81" form="μοχθεῖ" citation-part="13" lemma="μοχθέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="14">
<token id="82" form="ὁ" citation-part="14" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="84"/>
<token id="83" form="γνήσιος" citation-part="14" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="84"/>
<token id="84" form="πολίτης" citation-part="14" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="88"/>
<token id="85" form="τὴν" citation-part="14" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="87"/>
<token id="86" form="καλὴν" citation-part="14" lemma="καλός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="87"/>
<token id="87" form="ᾠδὴν" citation-part="14" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="88"/>
<token id="88" form="μέλπει" citation-part="14" lemma="μέλπω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="15">
<token id="89" form="ὁ" citation-part="15" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="90"/>
<token id="90" form="ἄναξ" citation-part="15" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="94"/>
<token id="91" form="ὑπὸ" citation-part="15" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="94"/>
<token id="92" form="τοῦ" citation-part="15" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="93"/>
<token id="93" form="θυμοῦ" citation-part="15" lemma="θυμός" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="91"/>
<token id="94" form="ἄρχει" citation-part="15" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="16">
<token id="95" form="ὁ" citation-part="16" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="96"/>
<token id="96" form="ὁπλίτης" citation-part="16" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="103"/>
<token id="97" form="τὴν" citation-part="16" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="99"/>
<token id="98" form="στενὴν" citation-part="16" lemma="στενός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="99"/>
<token id="99" form="ὁδὸν" citation-part="16" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="100"/>
<token id="100" form="καὶ" citation-part="16" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="103"/>
<token id="101" form="τὸν" citation-part="16" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="102"/>
<token id="102" form="πόντον" citation-part="16" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="100"/>
<token id="103" form="ζητεῖ" citation-part="16" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="17">
<token id="104" form="ὁ" citation-part="17" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="105"/>
<token id="105" form="ὁπλίτης" citation-part="17" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="109"/>
<token id="106" form="τὸ" citation-part="17" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="108"/>
<token id="107" form="μακρὸν" citation-part="17" lemma="μακρός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="108"/>
<token id="108" form="δόρυ" citation-part="17" lemma="δόρυ" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="109"/>
<token id="109" form="βάλλει" citation-part="17" lemma="βάλλω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="18">
<token id="110" form="ὁ" citation-part="18" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="112"/>
<token id="111" form="πλούσιος" citation-part="18" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="112"/>
<token id="112" form="ἄναξ" citation-part="18" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="116"/>
<token id="113" form="ἐν" citation-part="18" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="116"/>
<token id="114" form="τῷ" citation-part="18" lemma="ὁ" part-of-speech="S-" morphology="-s---md--i" relation="aux" head-id="115"/>
<token id="115" form="οἴκῳ" citation-part="18" lemma="οἶκος" part-of-speech="Nb" morphology="-s---md--i" relation="obl" head-id="113"/>
<token id="116" form="ἄρχει" citation-part="18" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="19">
<token id="117" form="ὁ" citation-part="19" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="119"/>
<token id="118" form="χρηστὸς" citation-part="19" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="119"/>
<token id="119" form="οἰκέτης" citation-part="19" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="123"/>
<token id="120" form="ἐπὶ" citation-part="19" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="123"/>
<token id="121" form="τῆς" citation-part="19" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="122"/>
<token id="122" form="ἀπήνης" citation-part="19" lemma="ἀπήνη" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="120"/>
<token id="123" form="πονεῖ" citation-part="19" lemma="πονέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="20">
<token id="124" form="ὁ" citation-part="20" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="125"/>
<token id="125" form="στρατιώτης" citation-part="20" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="129"/>
<token id="126" form="διὰ" citation-part="20" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="129"/>
<token id="127" form="τῆς" citation-part="20" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="128"/>
<token id="128" form="θαλάσσης" citation-part="20" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="126"/>
<token id="129" form="πολεμεῖ" citation-part="20" lemma="πολεμέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="21">
<token id="130" form="ὁ" citation-part="21" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="132"/>
<token id="131" form="πλούσιος" citation-part="21" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="132"/>
<token id="132" form="βασιλεὺς" citation-part="21" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="136"/>
<token id="133" form="ὑπὸ" citation-part="21" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="136"/>
<token id="134" form="τοῦ" citation-part="21" lemma="ὁ" part-of-speech="S-" morphology="-s---ng--i" relation="aux" head-id="135"/>
<token id="135" form="δέους" citation-part="21" lemma="δέος" part-of-speech="Nb" morphology="-s---ng--i" relation="obl" head-id="133"/>
<token id="136" form="ἄρχει" citation-part="21" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="22">
<token id="137" form="ὁ" citation-part="22" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="138"/>
<token id="138" form="παῖς" citation-part="22" lemma="παῖς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="142"/>
<token id="139" form="τὸ" citation-part="22" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="141"/>
<token id="140" form="καλὸν" citation-part="22" lemma="καλός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="141"/>
<token id="141" form="μέλος" citation-part="22" lemma="μέλος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="142"/>
<token id="142" form="μέλπει" citation-part="22" lemma="μέλπω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="23">
<token id="143" form="ὁ" citation-part="23" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="145"/>
<token id="144" form="χρηστὸς" citation-part="23" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="145"/>
<token id="145" form="οἰκέτης" citation-part="23" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="148"/>
<token id="146" form="τὸ" citation-part="23" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="147"/>
<token id="147" form="πλοῖον" citation-part="23" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="148"/>
<token id="148" form="γεμίζει" citation-part="23" lemma="γεμίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="24">
<token id="149" form="τὸ" citation-part="24" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="150"/>
<token id="150" form="τέκνον" citation-part="24" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="153"/>
<token id="151" form="τὴν" citation-part="24" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="152"/>
<token id="152" form="ὀργὴν" citation-part="24" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="153"/>
<token id="153" form="παύει" citation-part="24" lemma="παύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="25">
<token id="154" form="τὸ" citation-part="25" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="156"/>
<token id="155" form="νέον" citation-part="25" lemma="νέος" part-of-speech="A-" morphology="-s---nn--i" relation="atr" head-id="156"/>
<token id="156" form="τέκνον" citation-part="25" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="160"/>
<token id="157" form="ὑπὸ" citation-part="25" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="160"/>
<token id="158" form="τοῦ" citation-part="25" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="159"/>
<token id="159" form="φόβου" citation-part="25" lemma="φόβος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="157"/>
<token id="160" form="παίζει" citation-part="25" lemma="παίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="26">
<token id="161" form="ὁ" citation-part="26" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="163"/>
<token id="162" form="πλούσιος" citation-part="26" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="163"/>
<token id="163" form="ἄναξ" citation-part="26" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="167"/>
<token id="164" form="τὸν" citation-part="26" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="166"/>
<token id="165" form="σεμνὸν" citation-part="26" lemma="σεμνός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="166"/>
<token id="166" form="ναὸν" citation-part="26" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="167"/>
<token id="167" form="ἱδρύει" citation-part="26" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="27">
<token id="168" form="ὁ" citation-part="27" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="169"/>
<token id="169" form="ἀστὸς" citation-part="27" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="173"/>
<token id="170" form="περὶ" citation-part="27" lemma="περί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="173"/>
<token id="171" form="τοῦ" citation-part="27" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="172"/>
<token id="172" form="λόγου" citation-part="27" lemma="λόγος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="170"/>
<token id="173" form="δικάζει" citation-part="27" lemma="δικάζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="28">
<token id="174" form="ὁ" citation-part="28" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="175"/>
<token id="175" form="ναύτης" citation-part="28" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="179"/>
<token id="176" form="τὴν" citation-part="28" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="178"/>
<token id="177" form="λεπτὴν" citation-part="28" lemma="λεπτός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="178"/>
<token id="178" form="ὁδὸν" citation-part="28" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="179"/>
<token id="179" form="εὑρίσκει" citation-part="28" lemma="εὑρίσκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="29">
<token id="180" form="ὁ" citation-part="29" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="181"/>
<token id="181" form="ἀστὸς" citation-part="29" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="185"/>
<token id="182" form="διὰ" citation-part="29" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="185"/>
<token id="183" form="τῆς" citation-part="29" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="184"/>
<token id="184" form="κελεύθου" citation-part="29" lemma="κέλευθος" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="182"/>
<token id="185" form="κρίνει" citation-part="29" lemma="κρίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="30">
<token id="186" form="ὁ" citation-part="30" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="188"/>
<token id="187" form="ὄλβιος" citation-part="30" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="188"/>
<token id="188" form="ἄναξ" citation-part="30" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="192"/>
<token id="189" form="ἐν" citation-part="30" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="192"/>
<token id="190" form="τῷ" citation-part="30" lemma="ὁ" part-of-speech="S-" morphology="-s---md--i" relation="aux" head-id="191"/>
<token id="191" form="οἴκῳ" citation-part="30" lemma="οἶκος" part-of-speech="Nb" morphology="-s---md--i" relation="obl" head-id="189"/>
<token id="192" form="κρατεῖ" citation-part="30" lemma="κρατέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="31">
<token id="193" form="ὁ" citation-part="31" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="194"/>
<token id="194" form="δοῦλος" citation-part="31" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="197"/>
<token id="195" form="τὸν" citation-part="31" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="196"/>
<token id="196" form="οἶκον" citation-part="31" lemma="οἶκος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="197"/>
<token id="197" form="ναίει" citation-part="31" lemma="ναίω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="32">
<token id="198" form="ὁ" citation-part="32" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="200"/>
<token id="199" form="νεαρὸς" citation-part="32" lemma="νεαρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="200"/>
<token id="200" form="παῖς" citation-part="32" lemma="παῖς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="204"/>
<token id="201" form="περὶ" citation-part="32" lemma="περί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="204"/>
<token id="202" form="τοῦ" citation-part="32" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="203"/>
<token id="203" form="μύθου" citation-part="32" lemma="μῦθος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="201"/>
<token id="204" form="ἀθύρει" citation-part="32" lemma="ἀθύρω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="33">
<token id="205" form="ὁ" citation-part="33" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="207"/>
<token id="206" form="γνήσιος" citation-part="33" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="207"/>
<token id="207" form="ἀστὸς" citation-part="33" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="210"/>
<token id="208" form="τὴν" citation-part="33" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="209"/>
<token id="209" form="θάλασσαν" citation-part="33" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="210"/>
<token id="210" form="διαβαίνει" citation-part="33" lemma="διαβαίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="34">
<token id="211" form="τὸ" citation-part="34" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="213"/>
<token id="212" form="νεαρὸν" citation-part="34" lemma="νεαρός" part-of-speech="A-" morphology="-s---nn--i" relation="atr" head-id="213"/>
<token id="213" form="τέκνον" citation-part="34" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="216"/>
<token id="214" form="τὸν" citation-part="34" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="215"/>
<token id="215" form="φόβον" citation-part="34" lemma="φόβος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="216"/>
<token id="216" form="καλύπτει" citation-part="34" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="35">
<token id="217" form="ὁ" citation-part="35" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="218"/>
<token id="218" form="δοῦλος" citation-part="35" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="222"/>
<token id="219" form="ἐν" citation-part="35" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="222"/>
<token id="220" form="τῷ" citation-part="35" lemma="ὁ" part-of-speech="S-" morphology="-s---md--i" relation="aux" head-id="221"/>
<token id="221" form="ναῷ" citation-part="35" lemma="ναός" part-of-speech="Nb" morphology="-s---md--i" relation="obl" head-id="219"/>
<token id="222" form="μοχθεῖ" citation-part="35" lemma="μοχθέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="36">
<token id="223" form="ὁ" citation-part="36" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="224"/>
<token id="224" form="οἰκέτης" citation-part="36" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="227"/>
<token id="225" form="τὸν" citation-part="36" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="226"/>
<token id="226" form="ναὸν" citation-part="36" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="227"/>
<token id="227" form="ἱδρύει" citation-part="36" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="37">
<token id="228" form="ὁ" citation-part="37" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="230"/>
<token id="229" form="πιστὸς" citation-part="37" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="230"/>
<token id="230" form="οἰκέτης" citation-part="37" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="234"/>
<token id="231" form="τὸ" citation-part="37" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="233"/>
<token id="232" form="σεμνὸν" citation-part="37" lemma="σεμνός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="233"/>
<token id="233" form="ἱερὸν" citation-part="37" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="234"/>
<token id="234" form="κτίζει" citation-part="37" lemma="κτίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="38">
<token id="235" form="ὁ" citation-part="38" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="237"/>
<token id="236" form="χρηστὸς" citation-part="38" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="237"/>
<token id="237" form="δοῦλος" citation-part="38" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="244"/>
<token id="238" form="τὴν" citation-part="38" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="239"/>
<token id="239" form="ἀπήνην" citation-part="38" lemma="ἀπήνη" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="240"/>
<token id="240" form="καὶ" citation-part="38" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="244"/>
<token id="241" form="τὸ" citation-part="38" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="243"/>
<token id="242" form="κοῖλον" citation-part="38" lemma="κοῖλος" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="243"/>
<token id="243" form="πλοῖον" citation-part="38" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="240"/>
<token id="244" form="ἐλαύνει" citation-part="38" lemma="ἐλαύνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="39">
<token id="245" form="τὸ" citation-part="39" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="246"/>
<token id="246" form="τέκνον" citation-part="39" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="253"/>
<token id="247" form="τὸ" citation-part="39" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="249"/>
<token id="248" form="τερπνὸν" citation-part="39" lemma="τερπνός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="249"/>
<token id="249" form="μέλος" citation-part="39" lemma="μέλος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="250"/>
<token id="250" form="καὶ" citation-part="39" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="253"/>
<token id="251" form="τὸν" citation-part="39" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="252"/>
<token id="252" form="λόγον" citation-part="39" lemma="λόγος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="250"/>
<token id="253" form="μέλπει" citation-part="39" lemma="μέλπω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="40">
<token id="254" form="ὁ" citation-part="40" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="256"/>
<token id="255" form="ἐλεύθερος" citation-part="40" lemma="ἐλεύθερος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="256"/>
<token id="256" form="πολίτης" citation-part="40" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="259"/>
<token id="257" form="τὴν" citation-part="40" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="258"/>
<token id="258" form="θάλασσαν" citation-part="40" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="259"/>
<token id="259" form="περᾷ" citation-part="40" lemma="περάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="41">
<token id="260" form="ὁ" citation-part="41" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="261"/>
<token id="261" form="ὁπλίτης" citation-part="41" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="265"/>
<token id="262" form="σὺν" citation-part="41" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="265"/>
<token id="263" form="τῇ" citation-part="41" lemma="ὁ" part-of-speech="S-" morphology="-s---fd--i" relation="aux" head-id="264"/>
<token id="264" form="μαχαίρᾳ" citation-part="41" lemma="μάχαιρα" part-of-speech="Nb" morphology="-s---fd--i" relation="obl" head-id="262"/>
<token id="265" form="στρατεύει" citation-part="41" lemma="στρατεύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="42">
<token id="266" form="ὁ" citation-part="42" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="267"/>
<token id="267" form="ἐρέτης" citation-part="42" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="271"/>
<token id="268" form="διὰ" citation-part="42" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="271"/>
<token id="269" form="τῆς" citation-part="42" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="270"/>
<token id="270" form="κελεύθου" citation-part="42" lemma="κέλευθος" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="268"/>
<token id="271" form="πλεῖ" citation-part="42" lemma="πλέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="43">
<token id="272" form="ὁ" citation-part="43" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="274"/>
<token id="273" form="χρηστὸς" citation-part="43" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="274"/>
<token id="274" form="οἰκέτης" citation-part="43" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="277"/>
<token id="275" form="τὸ" citation-part="43" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="276"/>
<token id="276" form="ἱερὸν" citation-part="43" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="277"/>
<token id="277" form="ἱδρύει" citation-part="43" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="44">
<token id="278" form="ὁ" citation-part="44" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="279"/>
<token id="279" form="ὁπλίτης" citation-part="44" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="286"/>
<token id="280" form="τὴν" citation-part="44" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="281"/>
<token id="281" form="ὁδὸν" citation-part="44" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="282"/>
<token id="282" form="καὶ" citation-part="44" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="286"/>
<token id="283" form="τὸν" citation-part="44" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="285"/>
<token id="284" form="ἁλμυρὸν" citation-part="44" lemma="ἁλμυρός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="285"/>
<token id="285" form="πόντον" citation-part="44" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="282"/>
<token id="286" form="ζητεῖ" citation-part="44" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="45">
<token id="287" form="ὁ" citation-part="45" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="289"/>
<token id="288" form="σοφὸς" citation-part="45" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="289"/>
<token id="289" form="ἐρέτης" citation-part="45" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="293"/>
<token id="290" form="διὰ" citation-part="45" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="293"/>
<token id="291" form="τῆς" citation-part="45" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="292"/>
<token id="292" form="ὁδοῦ" citation-part="45" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="290"/>
<token id="293" form="πλεῖ" citation-part="45" lemma="πλέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="46">
<token id="294" form="ὁ" citation-part="46" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="296"/>
<token id="295" form="σοφὸς" citation-part="46" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="296"/>
<token id="296" form="ἐρέτης" citation-part="46" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="300"/>
<token id="297" form="τὸ" citation-part="46" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="299"/>
<token id="298" form="κοῖλον" citation-part="46" lemma="κοῖλος" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="299"/>
<token id="299" form="πλοῖον" citation-part="46" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="300"/>
<token id="300" form="πληροῖ" citation-part="46" lemma="πληρόω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="47">
<token id="301" form="ὁ" citation-part="47" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="303"/>
<token id="302" form="ἰσχυρὸς" citation-part="47" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="303"/>
<token id="303" form="ὁπλίτης" citation-part="47" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="307"/>
<token id="304" form="τὸν" citation-part="47" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="306"/>
<token id="305" form="ἁλμυρὸν" citation-part="47" lemma="ἁλμυρός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="306"/>
<token id="306" form="πόντον" citation-part="47" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="307"/>
<token id="307" form="διαβαίνει" citation-part="47" lemma="διαβαίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="48">
<token id="308" form="ὁ" citation-part="48" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="310"/>
<token id="309" form="σοφὸς" citation-part="48" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="310"/>
<token id="310" form="ναύτης" citation-part="48" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="314"/>
<token id="311" form="διὰ" citation-part="48" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="314"/>
<token id="312" form="τῆς" citation-part="48" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="313"/>
<token id="313" form="θαλάσσης" citation-part="48" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="311"/>
<token id="314" form="ἐρέσσει" citation-part="48" lemma="ἐρέσσω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="49">
<token id="315" form="ὁ" citation-part="49" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="317"/>
<token id="316" form="ὄλβιος" citation-part="49" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="317"/>
<token id="317" form="ἄναξ" citation-part="49" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="321"/>
<token id="318" form="τὸν" citation-part="49" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="320"/>
<token id="319" form="δεινὸν" citation-part="49" lemma="δεινός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="320"/>
<token id="320" form="φόβον" citation-part="49" lemma="φόβος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="321"/>
<token id="321" form="καλύπτει" citation-part="49" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="50">
<token id="322" form="ὁ" citation-part="50" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="324"/>
<token id="323" form="ὄλβιος" citation-part="50" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="324"/>
<token id="324" form="βασιλεὺς" citation-part="50" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="328"/>
<token id="325" form="ὑπὸ" citation-part="50" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="328"/>
<token id="326" form="τῆς" citation-part="50" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="327"/>
<token id="327" form="ὀργῆς" citation-part="50" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="325"/>
<token id="328" form="κρατεῖ" citation-part="50" lemma="κρατέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="51">
<token id="329" form="ὁ" citation-part="51" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="331"/>
<token id="330" form="ὄλβιος" citation-part="51" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="331"/>
<token id="331" form="ἄναξ" citation-part="51" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="335"/>
<token id="332" form="ἐν" citation-part="51" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="335"/>
<token id="333" form="τῷ" citation-part="51" lemma="ὁ" part-of-speech="S-" morphology="-s---md--i" relation="aux" head-id="334"/>
<token id="334" form="ναῷ" citation-part="51" lemma="ναός" part-of-speech="Nb" morphology="-s---md--i" relation="obl" head-id="332"/>
<token id="335" form="ἄρχει" citation-part="51" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="52">
<token id="336" form="ὁ" citation-part="52" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="338"/>
<token id="337" form="χρηστὸς" citation-part="52" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="338"/>
<token id="338" form="οἰκέτης" citation-part="52" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="341"/>
<token id="339" form="τὸν" citation-part="52" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="340"/>
<token id="340" form="ναὸν" citation-part="52" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="341"/>
<token id="341" form="ἱδρύει" citation-part="52" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="53">
<token id="342" form="ὁ" citation-part="53" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="344"/>
<token id="343" form="ἐλεύθερος" citation-part="53" lemma="ἐλεύθερος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="344"/>
<token id="344" form="ἀστὸς" citation-part="53" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="348"/>
<token id="345" form="διὰ" citation-part="53" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="348"/>
<token id="346" form="τῆς" citation-part="53" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="347"/>
<token id="347" form="θαλάσσης" citation-part="53" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="345"/>
<token id="348" form="κρίνει" citation-part="53" lemma="κρίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="54">
<token id="349" form="ὁ" citation-part="54" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="351"/>
<token id="350" form="πλούσιος" citation-part="54" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="351"/>
<token id="351" form="ἄναξ" citation-part="54" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="355"/>
<token id="352" form="τὸ" citation-part="54" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="354"/>
<token id="353" form="ἅγιον" citation-part="54" lemma="ἅγιος" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="354"/>
<token id="354" form="ἱερὸν" citation-part="54" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="355"/>
<token id="355" form="κτίζει" citation-part="54" lemma="κτίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="55">
<token id="356" form="ὁ" citation-part="55" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="357"/>
<token id="357" form="ὁπλίτης" citation-part="55" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="360"/>
<token id="358" form="τὸ" citation-part="55" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="359"/>
<token id="359" form="ξίφος" citation-part="55" lemma="ξίφος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="360"/>
<token id="360" form="σπᾷ" citation-part="55" lemma="σπάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="56">
<token id="361" form="τὸ" citation-part="56" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="363"/>
<token id="362" form="νεαρὸν" citation-part="56" lemma="νεαρός" part-of-speech="A-" morphology="-s---nn--i" relation="atr" head-id="363"/>
<token id="363" form="τέκνον" citation-part="56" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="366"/>
<token id="364" form="τὸν" citation-part="56" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="365"/>
<token id="365" form="φόβον" citation-part="56" lemma="φόβος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="366"/>
<token id="366" form="κρύπτει" citation-part="56" lemma="κρύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="57">
<token id="367" form="ὁ" citation-part="57" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="369"/>
<token id="368" form="χρηστὸς" citation-part="57" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="369"/>
<token id="369" form="οἰκέτης" citation-part="57" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="373"/>
<token id="370" form="τὴν" citation-part="57" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="372"/>
<token id="371" form="γλαφυρὰν" citation-part="57" lemma="γλαφυρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="372"/>
<token id="372" form="ναῦν" citation-part="57" lemma="ναῦς" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="373"/>
<token id="373" form="γεμίζει" citation-part="57" lemma="γεμίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="58">
<token id="374" form="ὁ" citation-part="58" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="376"/>
<token id="375" form="χρηστὸς" citation-part="58" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="376"/>
<token id="376" form="δοῦλος" citation-part="58" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="380"/>
<token id="377" form="τὴν" citation-part="58" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="379"/>
<token id="378" form="γλαφυρὰν" citation-part="58" lemma="γλαφυρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="379"/>
<token id="379" form="ναῦν" citation-part="58" lemma="ναῦς" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="380"/>
<token id="380" form="γεμίζει" citation-part="58" lemma="γεμίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="59">
<token id="381" form="τὸ" citation-part="59" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="382"/>
<token id="382" form="τέκνον" citation-part="59" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="385"/>
<token id="383" form="τὸ" citation-part="59" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="384"/>
<token id="384" form="μέλος" citation-part="59" lemma="μέλος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="385"/>
<token id="385" form="ᾄδει" citation-part="59" lemma="ᾄδω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="60">
<token id="386" form="ὁ" citation-part="60" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="387"/>
<token id="387" form="βασιλεὺς" citation-part="60" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="390"/>
<token id="388" form="τὸ" citation-part="60" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="389"/>
<token id="389" form="ἱερὸν" citation-part="60" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="390"/>
<token id="390" form="ἱδρύει" citation-part="60" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="61">
<token id="391" form="ὁ" citation-part="61" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="393"/>
<token id="392" form="πλούσιος" citation-part="61" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="393"/>
<token id="393" form="ἄναξ" citation-part="61" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="397"/>
<token id="394" form="ἐν" citation-part="61" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="397"/>
<token id="395" form="τῷ" citation-part="61" lemma="ὁ" part-of-speech="S-" morphology="-s---md--i" relation="aux" head-id="396"/>
<token id="396" form="οἴκῳ" citation-part="61" lemma="οἶκος" part-of-speech="Nb" morphology="-s---md--i" relation="obl" head-id="394"/>
<token id="397" form="ἄρχει" citation-part="61" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="62">
<token id="398" form="ὁ" citation-part="62" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="400"/>
<token id="399" form="γνήσιος" citation-part="62" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="400"/>
<token id="400" form="ἀστὸς" citation-part="62" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="404"/>
<token id="401" form="τὴν" citation-part="62" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="403"/>
<token id="402" form="στενὴν" citation-part="62" lemma="στενός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="403"/>
<token id="403" form="κέλευθον" citation-part="62" lemma="κέλευθος" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="404"/>
<token id="404" form="εὑρίσκει" citation-part="62" lemma="εὑρίσκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="63">
<token id="405" form="ὁ" citation-part="63" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="407"/>
<token id="406" form="ἐλεύθερος" citation-part="63" lemma="ἐλεύθερος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="407"/>
<token id="407" form="πολίτης" citation-part="63" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="411"/>
<token id="408" form="μετὰ" citation-part="63" lemma="μετά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="411"/>
<token id="409" form="τῆς" citation-part="63" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="410"/>
<token id="410" form="ᾠδῆς" citation-part="63" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="408"/>
<token id="411" form="κρίνει" citation-part="63" lemma="κρίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="64">
<token id="412" form="ὁ" citation-part="64" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="413"/>
<token id="413" form="παῖς" citation-part="64" lemma="παῖς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="417"/>
<token id="414" form="τὸν" citation-part="64" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="416"/>
<token id="415" form="δεινὸν" citation-part="64" lemma="δεινός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="416"/>
<token id="416" form="φόβον" citation-part="64" lemma="φόβος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="417"/>
<token id="417" form="καλύπτει" citation-part="64" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="65">
<token id="418" form="ὁ" citation-part="65" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="419"/>
<token id="419" form="πολίτης" citation-part="65" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="423"/>
<token id="420" form="τὴν" citation-part="65" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="422"/>
<token id="421" form="τερπνὴν" citation-part="65" lemma="τερπνός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="422"/>
<token id="422" form="ᾠδὴν" citation-part="65" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="423"/>
<token id="423" form="ᾄδει" citation-part="65" lemma="ᾄδω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="66">
<token id="424" form="ὁ" citation-part="66" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="425"/>
<token id="425" form="πολίτης" citation-part="66" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="432"/>
<token id="426" form="τὴν" citation-part="66" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="428"/>
<token id="427" form="καλὴν" citation-part="66" lemma="καλός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="428"/>
<token id="428" form="ᾠδὴν" citation-part="66" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="429"/>
<token id="429" form="καὶ" citation-part="66" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="432"/>
<token id="430" form="τὸν" citation-part="66" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="431"/>
<token id="431" form="μῦθον" citation-part="66" lemma="μῦθος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="429"/>
<token id="432" form="ᾄδει" citation-part="66" lemma="ᾄδω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="67">
<token id="433" form="ὁ" citation-part="67" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="435"/>
<token id="434" form="ἰσχυρὸς" citation-part="67" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="435"/>
<token id="435" form="ὁπλίτης" citation-part="67" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="439"/>
<token id="436" form="σὺν" citation-part="67" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="439"/>
<token id="437" form="τῷ" citation-part="67" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="438"/>
<token id="438" form="δόρατι" citation-part="67" lemma="δόρυ" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="436"/>
<token id="439" form="πολεμεῖ" citation-part="67" lemma="πολεμέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="68">
<token id="440" form="ὁ" citation-part="68" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="442"/>
<token id="441" form="δεξιὸς" citation-part="68" lemma="δεξιός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="442"/>
<token id="442" form="ἐρέτης" citation-part="68" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="449"/>
<token id="443" form="τὴν" citation-part="68" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="444"/>
<token id="444" form="ἀπήνην" citation-part="68" lemma="ἀπήνη" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="445"/>
<token id="445" form="καὶ" citation-part="68" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="449"/>
<token id="446" form="τὴν" citation-part="68" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="448"/>
<token id="447" form="γλαφυρὰν" citation-part="68" lemma="γλαφυρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="448"/>
<token id="448" form="ναῦν" citation-part="68" lemma="ναῦς" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="445"/>
<token id="449" form="ἄγει" citation-part="68" lemma="ἄγω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="69">
<token id="450" form="ὁ" citation-part="69" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="452"/>
<token id="451" form="πιστὸς" citation-part="69" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="452"/>
<token id="452" form="οἰκέτης" citation-part="69" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="456"/>
<token id="453" form="τὸν" citation-part="69" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="455"/>
<token id="454" form="ἅγιον" citation-part="69" lemma="ἅγιος" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="455"/>
<token id="455" form="ναὸν" citation-part="69" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="456"/>
<token id="456" form="κτίζει" citation-part="69" lemma="κτίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="70">
<token id="457" form="ὁ" citation-part="70" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="458"/>
<token id="458" form="στρατιώτης" citation-part="70" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="466"/>
<token id="459" form="τὴν" citation-part="70" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="461"/>
<token id="460" form="στενὴν" citation-part="70" lemma="στενός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="461"/>
<token id="461" form="ὁδὸν" citation-part="70" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="462"/>
<token id="462" form="καὶ" citation-part="70" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="466"/>
<token id="463" form="τὸν" citation-part="70" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="465"/>
<token id="464" form="γλαυκὸν" citation-part="70" lemma="γλαυκός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="465"/>
<token id="465" form="πόντον" citation-part="70" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="462"/>
<token id="466" form="ζητεῖ" citation-part="70" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="71">
<token id="467" form="ὁ" citation-part="71" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="469"/>
<token id="468" form="δεξιὸς" citation-part="71" lemma="δεξιός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="469"/>
<token id="469" form="ἐρέτης" citation-part="71" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="472"/>
<token id="470" form="τὸ" citation-part="71" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="471"/>
<token id="471" form="πλοῖον" citation-part="71" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="472"/>
<token id="472" form="γεμίζει" citation-part="71" lemma="γεμίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="72">
<token id="473" form="ὁ" citation-part="72" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="474"/>
<token id="474" form="ναύτης" citation-part="72" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="478"/>
<token id="475" form="ἐπὶ" citation-part="72" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="478"/>
<token id="476" form="τῆς" citation-part="72" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="477"/>
<token id="477" form="ἁμάξης" citation-part="72" lemma="ἅμαξα" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="475"/>
<token id="478" form="ἐρέσσει" citation-part="72" lemma="ἐρέσσω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="73">
<token id="479" form="ὁ" citation-part="73" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="480"/>
<token id="480" form="ἐρέτης" citation-part="73" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="484"/>
<token id="481" form="διὰ" citation-part="73" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="484"/>
<token id="482" form="τῆς" citation-part="73" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="483"/>
<token id="483" form="ὁδοῦ" citation-part="73" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="481"/>
<token id="484" form="ἐρέσσει" citation-part="73" lemma="ἐρέσσω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="74">
<token id="485" form="τὸ" citation-part="74" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="487"/>
<token id="486" form="νεαρὸν" citation-part="74" lemma="νεαρός" part-of-speech="A-" morphology="-s---nn--i" relation="atr" head-id="487"/>
<token id="487" form="τέκνον" citation-part="74" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="491"/>
<token id="488" form="μετὰ" citation-part="74" lemma="μετά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="491"/>
<token id="489" form="τῆς" citation-part="74" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="490"/>
<token id="490" form="ᾠδῆς" citation-part="74" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="488"/>
<token id="491" form="παίζει" citation-part="74" lemma="παίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="75">
<token id="492" form="ὁ" citation-part="75" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="493"/>
<token id="493" form="οἰκέτης" citation-part="75" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="500"/>
<token id="494" form="τὴν" citation-part="75" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="496"/>
<token id="495" form="ὀλίγην" citation-part="75" lemma="ὀλίγος" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="496"/>
<token id="496" form="οἰκίαν" citation-part="75" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="497"/>
<token id="497" form="καὶ" citation-part="75" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="500"/>
<token id="498" form="τὸ" citation-part="75" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="499"/>
<token id="499" form="ἱερὸν" citation-part="75" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="497"/>
<token id="500" form="ναίει" citation-part="75" lemma="ναίω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="76">
<token id="501" form="ὁ" citation-part="76" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="503"/>
<token id="502" form="πιστὸς" citation-part="76" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="503"/>
<token id="503" form="οἰκέτης" citation-part="76" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="506"/>
<token id="504" form="τὸν" citation-part="76" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="505"/>
<token id="505" form="ναὸν" citation-part="76" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="506"/>
<token id="506" form="ἱδρύει" citation-part="76" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="77">
<token id="507" form="ὁ" citation-part="77" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="508"/>
<token id="508" form="οἰκέτης" citation-part="77" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="512"/>
<token id="509" form="ἐν" citation-part="77" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="512"/>
<token id="510" form="τῇ" citation-part="77" lemma="ὁ" part-of-speech="S-" morphology="-s---fd--i" relation="aux" head-id="511"/>
<token id="511" form="οἰκίᾳ" citation-part="77" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fd--i" relation="obl" head-id="509"/>
<token id="512" form="πονεῖ" citation-part="77" lemma="πονέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="78">
<token id="513" form="ὁ" citation-part="78" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="515"/>
<token id="514" form="ἰσχυρὸς" citation-part="78" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="515"/>
<token id="515" form="ὁπλίτης" citation-part="78" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="519"/>
<token id="516" form="διὰ" citation-part="78" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="519"/>
<token id="517" form="τῆς" citation-part="78" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="518"/>
<token id="518" form="θαλάσσης" citation-part="78" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="516"/>
<token id="519" form="στρατεύει" citation-part="78" lemma="στρατεύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="79">
<token id="520" form="ὁ" citation-part="79" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="521"/>
<token id="521" form="ἀστὸς" citation-part="79" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="529"/>
<token id="522" form="τὴν" citation-part="79" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="524"/>
<token id="523" form="γλαυκὴν" citation-part="79" lemma="γλαυκός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="524"/>
<token id="524" form="θάλασσαν" citation-part="79" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="525"/>
<token id="525" form="καὶ" citation-part="79" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="529"/>
<token id="526" form="τὴν" citation-part="79" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="528"/>
<token id="527" form="στενὴν" citation-part="79" lemma="στενός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="528"/>
<token id="528" form="ὁδὸν" citation-part="79" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="525"/>
<token id="529" form="διαβαίνει" citation-part="79" lemma="διαβαίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="80">
<token id="530" form="ὁ" citation-part="80" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="531"/>
<token id="531" form="στρατιώτης" citation-part="80" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="534"/>
<token id="532" form="τὸ" citation-part="80" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="533"/>
<token id="533" form="ξίφος" citation-part="80" lemma="ξίφος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="534"/>
<token id="534" form="ἕλκει" citation-part="80" lemma="ἕλκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="81">
<token id="535" form="ὁ" citation-part="81" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="536"/>
<token id="536" form="δοῦλος" citation-part="81" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="540"/>
<token id="537" form="τὸ" citation-part="81" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="539"/>
<token id="538" form="σεμνὸν" citation-part="81" lemma="σεμνός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="539"/>
<token id="539" form="ἱερὸν" citation-part="81" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="540"/>
<token id="540" form="ἱδρύει" citation-part="81" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="82">
<token id="541" form="ὁ" citation-part="82" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="542"/>
<token id="542" form="ἀστὸς" citation-part="82" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="546"/>
<token id="543" form="τὴν" citation-part="82" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="545"/>
<token id="544" form="τερπνὴν" citation-part="82" lemma="τερπνός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="545"/>
<token id="545" form="ᾠδὴν" citation-part="82" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="546"/>
<token id="546" form="μέλπει" citation-part="82" lemma="μέλπω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="83">
<token id="547" form="ὁ" citation-part="83" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="549"/>
<token id="548" form="σοφὸς" citation-part="83" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="549"/>
<token id="549" form="ναύτης" citation-part="83" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="553"/>
<token id="550" form="τὸ" citation-part="83" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="552"/>
<token id="551" form="γλαφυρὸν" citation-part="83" lemma="γλαφυρός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="552"/>
<token id="552" form="πλοῖον" citation-part="83" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="553"/>
<token id="553" form="πληροῖ" citation-part="83" lemma="πληρόω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="84">
<token id="554" form="ὁ" citation-part="84" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="555"/>
<token id="555" form="ἐρέτης" citation-part="84" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="559"/>
<token id="556" form="διὰ" citation-part="84" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="559"/>
<token id="557" form="τῆς" citation-part="84" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="558"/>
<token id="558" form="θαλάσσης" citation-part="84" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="556"/>
<token id="559" form="πλεῖ" citation-part="84" lemma="πλέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="85">
<token id="560" form="ὁ" citation-part="85" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="561"/>
<token id="561" form="οἰκέτης" citation-part="85" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="564"/>
<token id="562" form="τὸν" citation-part="85" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="563"/>
<token id="563" form="ναὸν" citation-part="85" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="564"/>
<token id="564" form="ἱδρύει" citation-part="85" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="86">
<token id="565" form="ὁ" citation-part="86" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="567"/>
<token id="566" form="χρηστὸς" citation-part="86" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="567"/>
<token id="567" form="οἰκέτης" citation-part="86" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="571"/>
<token id="568" form="τὸ" citation-part="86" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="570"/>
<token id="569" form="σεμνὸν" citation-part="86" lemma="σεμνός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="570"/>
<token id="570" form="ἱερὸν" citation-part="86" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="571"/>
<token id="571" form="ἱδρύει" citation-part="86" lemma="ἱδρύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="87">
<token id="572" form="ὁ" citation-part="87" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="573"/>
<token id="573" form="πολίτης" citation-part="87" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="576"/>
<token id="574" form="τὴν" citation-part="87" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="575"/>
<token id="575" form="κέλευθον" citation-part="87" lemma="κέλευθος" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="576"/>
<token id="576" form="ζητεῖ" citation-part="87" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="88">
<token id="577" form="τὸ" citation-part="88" lemma="ὁ" part-of-speech="S-" morphology="-s---nn--i" relation="aux" head-id="578"/>
<token id="578" form="τέκνον" citation-part="88" lemma="τέκνον" part-of-speech="Nb" morphology="-s---nn--i" relation="sub" head-id="582"/>
<token id="579" form="μετὰ" citation-part="88" lemma="μετά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="582"/>
<token id="580" form="τῆς" citation-part="88" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="581"/>
<token id="581" form="ᾠδῆς" citation-part="88" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="579"/>
<token id="582" form="παίζει" citation-part="88" lemma="παίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="89">
<token id="583" form="ὁ" citation-part="89" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="585"/>
<token id="584" form="ἰσχυρὸς" citation-part="89" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="585"/>
<token id="585" form="ὁπλίτης" citation-part="89" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="589"/>
<token id="586" form="τὴν" citation-part="89" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="588"/>
<token id="587" form="λεπτὴν" citation-part="89" lemma="λεπτός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="588"/>
<token id="588" form="ὁδὸν" citation-part="89" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="589"/>
<token id="589" form="ζητεῖ" citation-part="89" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="90">
<token id="590" form="ὁ" citation-part="90" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="591"/>
<token id="591" form="παῖς" citation-part="90" lemma="παῖς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="595"/>
<token id="592" form="τὸ" citation-part="90" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="594"/>
<token id="593" form="καλὸν" citation-part="90" lemma="καλός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="594"/>
<token id="594" form="μέλος" citation-part="90" lemma="μέλος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="595"/>
<token id="595" form="μέλπει" citation-part="90" lemma="μέλπω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="91">
<token id="596" form="ὁ" citation-part="91" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="597"/>
<token id="597" form="στρατιώτης" citation-part="91" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="601"/>
<token id="598" form="σὺν" citation-part="91" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="601"/>
<token id="599" form="τῷ" citation-part="91" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="600"/>
<token id="600" form="δόρατι" citation-part="91" lemma="δόρυ" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="598"/>
<token id="601" form="στρατεύει" citation-part="91" lemma="στρατεύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="92">
<token id="602" form="ὁ" citation-part="92" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="604"/>
<token id="603" form="ἀνδρεῖος" citation-part="92" lemma="ἀνδρεῖος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="604"/>
<token id="604" form="στρατιώτης" citation-part="92" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="608"/>
<token id="605" form="διὰ" citation-part="92" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="608"/>
<token id="606" form="τῆς" citation-part="92" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="607"/>
<token id="607" form="ὁδοῦ" citation-part="92" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="605"/>
<token id="608" form="στρατεύει" citation-part="92" lemma="στρατεύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="93">
<token id="609" form="ὁ" citation-part="93" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="611"/>
<token id="610" form="νεαρὸς" citation-part="93" lemma="νεαρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="611"/>
<token id="611" form="παῖς" citation-part="93" lemma="παῖς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="614"/>
<token id="612" form="τὸ" citation-part="93" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="613"/>
<token id="613" form="δέος" citation-part="93" lemma="δέος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="614"/>
<token id="614" form="καλύπτει" citation-part="93" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="94">
<token id="615" form="ὁ" citation-part="94" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="616"/>
<token id="616" form="ἄναξ" citation-part="94" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="620"/>
<token id="617" form="τὸ" citation-part="94" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="619"/>
<token id="618" form="δεινὸν" citation-part="94" lemma="δεινός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="619"/>
<token id="619" form="δέος" citation-part="94" lemma="δέος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="620"/>
<token id="620" form="καλύπτει" citation-part="94" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="95">
<token id="621" form="ὁ" citation-part="95" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="622"/>
<token id="622" form="ὁπλίτης" citation-part="95" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="626"/>
<token id="623" form="σὺν" citation-part="95" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="626"/>
<token id="624" form="τῷ" citation-part="95" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="625"/>
<token id="625" form="δόρατι" citation-part="95" lemma="δόρυ" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="623"/>
<token id="626" form="πολεμεῖ" citation-part="95" lemma="πολεμέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="96">
<token id="627" form="ὁ" citation-part="96" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="628"/>
<token id="628" form="στρατιώτης" citation-part="96" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="632"/>
<token id="629" form="τὸν" citation-part="96" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="631"/>
<token id="630" form="γλαυκὸν" citation-part="96" lemma="γλαυκός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="631"/>
<token id="631" form="πόντον" citation-part="96" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="632"/>
<token id="632" form="διαβαίνει" citation-part="96" lemma="διαβαίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="97">
<token id="633" form="ὁ" citation-part="97" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="635"/>
<token id="634" form="πιστὸς" citation-part="97" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="635"/>
<token id="635" form="οἰκέτης" citation-part="97" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="639"/>
<token id="636" form="τὸ" citation-part="97" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="638"/>
<token id="637" form="γλαφυρὸν" citation-part="97" lemma="γλαφυρός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="638"/>
<token id="638" form="πλοῖον" citation-part="97" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="639"/>
<token id="639" form="γεμίζει" citation-part="97" lemma="γεμίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="98">
<token id="640" form="ὁ" citation-part="98" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="641"/>
<token id="641" form="βασιλεὺς" citation-part="98" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="645"/>
<token id="642" form="ὑπὸ" citation-part="98" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="645"/>
<token id="643" form="τῆς" citation-part="98" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="644"/>
<token id="644" form="ὀργῆς" citation-part="98" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="642"/>
<token id="645" form="κρατεῖ" citation-part="98" lemma="κρατέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="99">
<token id="646" form="ὁ" citation-part="99" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="648"/>
<token id="647" form="ἰσχυρὸς" citation-part="99" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="648"/>
<token id="648" form="στρατιώτης" citation-part="99" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="652"/>
<token id="649" form="σὺν" citation-part="99" lemma="σύν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="652"/>
<token id="650" form="τῷ" citation-part="99" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="651"/>
<token id="651" form="δόρατι" citation-part="99" lemma="δόρυ" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="649"/>
<token id="652" form="πολεμεῖ" citation-part="99" lemma="πολεμέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="100">
<token id="653" form="ὁ" citation-part="100" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="655"/>
<token id="654" form="ὄλβιος" citation-part="100" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="655"/>
<token id="655" form="ἄναξ" citation-part="100" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="659"/>
<token id="656" form="τὸν" citation-part="100" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="658"/>
<token id="657" form="πικρὸν" citation-part="100" lemma="πικρός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="658"/>
<token id="658" form="θυμὸν" citation-part="100" lemma="θυμός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="659"/>
<token id="659" form="παύει" citation-part="100" lemma="παύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="101">
<token id="660" form="ὁ" citation-part="101" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="661"/>
<token id="661" form="ὁπλίτης" citation-part="101" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="665"/>
<token id="662" form="τὸ" citation-part="101" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="664"/>
<token id="663" form="δολιχὸν" citation-part="101" lemma="δολιχός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="664"/>
<token id="664" form="δόρυ" citation-part="101" lemma="δόρυ" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="665"/>
<token id="665" form="ῥίπτει" citation-part="101" lemma="ῥίπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="102">
<token id="666" form="ὁ" citation-part="102" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="667"/>
<token id="667" form="ἀστὸς" citation-part="102" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="670"/>
<token id="668" form="τὴν" citation-part="102" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="669"/>
<token id="669" form="θάλασσαν" citation-part="102" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="670"/>
<token id="670" form="περᾷ" citation-part="102" lemma="περάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="103">
<token id="671" form="ὁ" citation-part="103" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="673"/>
<token id="672" form="πλούσιος" citation-part="103" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="673"/>
<token id="673" form="βασιλεὺς" citation-part="103" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="676"/>
<token id="674" form="τὴν" citation-part="103" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="675"/>
<token id="675" form="ὀργὴν" citation-part="103" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="676"/>
<token id="676" form="κατέχει" citation-part="103" lemma="κατέχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="104">
<token id="677" form="ὁ" citation-part="104" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="678"/>
<token id="678" form="ναύτης" citation-part="104" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="684"/>
<token id="679" form="τὸν" citation-part="104" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="680"/>
<token id="680" form="πόντον" citation-part="104" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="681"/>
<token id="681" form="καὶ" citation-part="104" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="684"/>
<token id="682" form="τὴν" citation-part="104" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="683"/>
<token id="683" form="ὁδὸν" citation-part="104" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="681"/>
<token id="684" form="περᾷ" citation-part="104" lemma="περάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="105">
<token id="685" form="ὁ" citation-part="105" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="686"/>
<token id="686" form="ἄναξ" citation-part="105" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="689"/>
<token id="687" form="τὸν" citation-part="105" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="688"/>
<token id="688" form="οἶκον" citation-part="105" lemma="οἶκος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="689"/>
<token id="689" form="οἰκεῖ" citation-part="105" lemma="οἰκέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="106">
<token id="690" form="ὁ" citation-part="106" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="691"/>
<token id="691" form="βασιλεὺς" citation-part="106" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="695"/>
<token id="692" form="τὸν" citation-part="106" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="694"/>
<token id="693" form="δεινὸν" citation-part="106" lemma="δεινός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="694"/>
<token id="694" form="φόβον" citation-part="106" lemma="φόβος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="695"/>
<token id="695" form="καλύπτει" citation-part="106" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="107">
<token id="696" form="ὁ" citation-part="107" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="697"/>
<token id="697" form="ἀστὸς" citation-part="107" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="701"/>
<token id="698" form="διὰ" citation-part="107" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="701"/>
<token id="699" form="τοῦ" citation-part="107" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="700"/>
<token id="700" form="πόντου" citation-part="107" lemma="πόντος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="698"/>
<token id="701" form="δικάζει" citation-part="107" lemma="δικάζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="108">
<token id="702" form="ὁ" citation-part="108" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="704"/>
<token id="703" form="ἰσχυρὸς" citation-part="108" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="704"/>
<token id="704" form="ὁπλίτης" citation-part="108" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="708"/>
<token id="705" form="τὸ" citation-part="108" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="707"/>
<token id="706" form="θηκτὸν" citation-part="108" lemma="θηκτός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="707"/>
<token id="707" form="ξίφος" citation-part="108" lemma="ξίφος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="708"/>
<token id="708" form="ἕλκει" citation-part="108" lemma="ἕλκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="109">
<token id="709" form="ὁ" citation-part="109" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="711"/>
<token id="710" form="πλούσιος" citation-part="109" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="711"/>
<token id="711" form="ἄναξ" citation-part="109" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="715"/>
<token id="712" form="τὸν" citation-part="109" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="714"/>
<token id="713" form="μικρὸν" citation-part="109" lemma="μικρός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="714"/>
<token id="714" form="οἶκον" citation-part="109" lemma="οἶκος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="715"/>
<token id="715" form="ναίει" citation-part="109" lemma="ναίω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="110">
<token id="716" form="ὁ" citation-part="110" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="717"/>
<token id="717" form="στρατιώτης" citation-part="110" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="721"/>
<token id="718" form="διὰ" citation-part="110" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="721"/>
<token id="719" form="τοῦ" citation-part="110" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="720"/>
<token id="720" form="πόντου" citation-part="110" lemma="πόντος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="718"/>
<token id="721" form="στρατεύει" citation-part="110" lemma="στρατεύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="111">
<token id="722" form="ὁ" citation-part="111" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="724"/>
<token id="723" form="σοφὸς" citation-part="111" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="724"/>
<token id="724" form="ἐρέτης" citation-part="111" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="728"/>
<token id="725" form="ἐπὶ" citation-part="111" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="728"/>
<token id="726" form="τῆς" citation-part="111" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="727"/>
<token id="727" form="νεὼς" citation-part="111" lemma="ναῦς" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="725"/>
<token id="728" form="πλεῖ" citation-part="111" lemma="πλέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="112">
<token id="729" form="ὁ" citation-part="112" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="731"/>
<token id="730" form="σοφὸς" citation-part="112" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="731"/>
<token id="731" form="ναύτης" citation-part="112" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="735"/>
<token id="732" form="τὴν" citation-part="112" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="734"/>
<token id="733" form="ἁλμυρὰν" citation-part="112" lemma="ἁλμυρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="734"/>
<token id="734" form="θάλασσαν" citation-part="112" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="735"/>
<token id="735" form="περᾷ" citation-part="112" lemma="περάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="113">
<token id="736" form="ὁ" citation-part="113" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="738"/>
<token id="737" form="ἀνδρεῖος" citation-part="113" lemma="ἀνδρεῖος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="738"/>
<token id="738" form="στρατιώτης" citation-part="113" lemma="στρατιώτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="742"/>
<token id="739" form="τὴν" citation-part="113" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="741"/>
<token id="740" form="μακρὰν" citation-part="113" lemma="μακρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="741"/>
<token id="741" form="λόγχην" citation-part="113" lemma="λόγχη" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="742"/>
<token id="742" form="βάλλει" citation-part="113" lemma="βάλλω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="114">
<token id="743" form="ὁ" citation-part="114" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="745"/>
<token id="744" form="πλούσιος" citation-part="114" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="745"/>
<token id="745" form="ἄναξ" citation-part="114" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="748"/>
<token id="746" form="τὸν" citation-part="114" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="747"/>
<token id="747" form="ναὸν" citation-part="114" lemma="ναός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="748"/>
<token id="748" form="κτίζει" citation-part="114" lemma="κτίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="115">
<token id="749" form="ὁ" citation-part="115" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="751"/>
<token id="750" form="σοφὸς" citation-part="115" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="751"/>
<token id="751" form="ἐρέτης" citation-part="115" lemma="ἐρέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="758"/>
<token id="752" form="τὸν" citation-part="115" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="754"/>
<token id="753" form="γλαυκὸν" citation-part="115" lemma="γλαυκός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="754"/>
<token id="754" form="πόντον" citation-part="115" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="755"/>
<token id="755" form="καὶ" citation-part="115" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="758"/>
<token id="756" form="τὴν" citation-part="115" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="757"/>
<token id="757" form="ὁδὸν" citation-part="115" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="755"/>
<token id="758" form="περᾷ" citation-part="115" lemma="περάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="116">
<token id="759" form="ὁ" citation-part="116" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="760"/>
<token id="760" form="ἄναξ" citation-part="116" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="764"/>
<token id="761" form="ἐν" citation-part="116" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="764"/>
<token id="762" form="τῷ" citation-part="116" lemma="ὁ" part-of-speech="S-" morphology="-s---nd--i" relation="aux" head-id="763"/>
<token id="763" form="ἱερῷ" citation-part="116" lemma="ἱερόν" part-of-speech="Nb" morphology="-s---nd--i" relation="obl" head-id="761"/>
<token id="764" form="ἄρχει" citation-part="116" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="117">
<token id="765" form="ὁ" citation-part="117" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="767"/>
<token id="766" form="ἐλεύθερος" citation-part="117" lemma="ἐλεύθερος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="767"/>
<token id="767" form="πολίτης" citation-part="117" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="771"/>
<token id="768" form="τὴν" citation-part="117" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="770"/>
<token id="769" form="λεπτὴν" citation-part="117" lemma="λεπτός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="770"/>
<token id="770" form="ὁδὸν" citation-part="117" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="771"/>
<token id="771" form="εὑρίσκει" citation-part="117" lemma="εὑρίσκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="118">
<token id="772" form="ὁ" citation-part="118" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="774"/>
<token id="773" form="γνήσιος" citation-part="118" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="774"/>
<token id="774" form="πολίτης" citation-part="118" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="781"/>
<token id="775" form="τὴν" citation-part="118" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="777"/>
<token id="776" form="τερπνὴν" citation-part="118" lemma="τερπνός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="777"/>
<token id="777" form="ᾠδὴν" citation-part="118" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="778"/>
<token id="778" form="καὶ" citation-part="118" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="781"/>
<token id="779" form="τὸν" citation-part="118" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="780"/>
<token id="780" form="λόγον" citation-part="118" lemma="λόγος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="778"/>
<token id="781" form="μέλπει" citation-part="118" lemma="μέλπω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="119">
<token id="782" form="ὁ" citation-part="119" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="783"/>
<token id="783" form="ἄναξ" citation-part="119" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="791"/>
<token id="784" form="τὴν" citation-part="119" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="786"/>
<token id="785" form="πικρὰν" citation-part="119" lemma="πικρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="786"/>
<token id="786" form="ὀργὴν" citation-part="119" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="787"/>
<token id="787" form="καὶ" citation-part="119" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="791"/>
<token id="788" form="τὸ" citation-part="119" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="790"/>
<token id="789" form="δεινὸν" citation-part="119" lemma="δεινός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="790"/>
<token id="790" form="δέος" citation-part="119" lemma="δέος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="787"/>
<token id="791" form="παύει" citation-part="119" lemma="παύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="120">
<token id="792" form="ὁ" citation-part="120" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="794"/>
<token id="793" form="δεξιὸς" citation-part="120" lemma="δεξιός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="794"/>
<token id="794" form="ναύτης" citation-part="120" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="802"/>
<token id="795" form="τὸ" citation-part="120" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="797"/>
<token id="796" form="κοῖλον" citation-part="120" lemma="κοῖλος" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="797"/>
<token id="797" form="πλοῖον" citation-part="120" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="798"/>
<token id="798" form="καὶ" citation-part="120" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="802"/>
<token id="799" form="τὴν" citation-part="120" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="801"/>
<token id="800" form="ξυλίνην" citation-part="120" lemma="ξύλινος" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="801"/>
<token id="801" form="ἀπήνην" citation-part="120" lemma="ἀπήνη" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="798"/>
<token id="802" form="γεμίζει" citation-part="120" lemma="γεμίζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="121">
<token id="803" form="ὁ" citation-part="121" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="805"/>
<token id="804" form="νέος" citation-part="121" lemma="νέος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="805"/>
<token id="805" form="παῖς" citation-part="121" lemma="παῖς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="809"/>
<token id="806" form="τὸ" citation-part="121" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="808"/>
<token id="807" form="καλὸν" citation-part="121" lemma="καλός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="808"/>
<token id="808" form="μέλος" citation-part="121" lemma="μέλος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="809"/>
<token id="809" form="ᾄδει" citation-part="121" lemma="ᾄδω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="122">
<token id="810" form="ὁ" citation-part="122" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="812"/>
<token id="811" form="ἀνδρεῖος" citation-part="122" lemma="ἀνδρεῖος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="812"/>
<token id="812" form="ὁπλίτης" citation-part="122" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="816"/>
<token id="813" form="τὴν" citation-part="122" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="815"/>
<token id="814" form="θηκτὴν" citation-part="122" lemma="θηκτός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="815"/>
<token id="815" form="μάχαιραν" citation-part="122" lemma="μάχαιρα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="816"/>
<token id="816" form="σπᾷ" citation-part="122" lemma="σπάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="123">
<token id="817" form="ὁ" citation-part="123" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="819"/>
<token id="818" form="γνήσιος" citation-part="123" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="819"/>
<token id="819" form="ἀστὸς" citation-part="123" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="823"/>
<token id="820" form="τὸν" citation-part="123" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="822"/>
<token id="821" form="γλαυκὸν" citation-part="123" lemma="γλαυκός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="822"/>
<token id="822" form="πόντον" citation-part="123" lemma="πόντος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="823"/>
<token id="823" form="διαβαίνει" citation-part="123" lemma="διαβαίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="124">
<token id="824" form="ὁ" citation-part="124" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="825"/>
<token id="825" form="ἀστὸς" citation-part="124" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="828"/>
<token id="826" form="τὴν" citation-part="124" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="827"/>
<token id="827" form="ὁδὸν" citation-part="124" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="828"/>
<token id="828" form="ζητεῖ" citation-part="124" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="125">
<token id="829" form="ὁ" citation-part="125" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="831"/>
<token id="830" form="ὄλβιος" citation-part="125" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="831"/>
<token id="831" form="ἄναξ" citation-part="125" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="835"/>
<token id="832" form="ὑπὸ" citation-part="125" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="835"/>
<token id="833" form="τοῦ" citation-part="125" lemma="ὁ" part-of-speech="S-" morphology="-s---ng--i" relation="aux" head-id="834"/>
<token id="834" form="δέους" citation-part="125" lemma="δέος" part-of-speech="Nb" morphology="-s---ng--i" relation="obl" head-id="832"/>
<token id="835" form="ἄρχει" citation-part="125" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="126">
<token id="836" form="ὁ" citation-part="126" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="838"/>
<token id="837" form="ἐλεύθερος" citation-part="126" lemma="ἐλεύθερος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="838"/>
<token id="838" form="πολίτης" citation-part="126" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="841"/>
<token id="839" form="τὸν" citation-part="126" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="840"/>
<token id="840" form="μῦθον" citation-part="126" lemma="μῦθος" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="841"/>
<token id="841" form="φράζει" citation-part="126" lemma="φράζω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="127">
<token id="842" form="ὁ" citation-part="127" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="844"/>
<token id="843" form="ὄλβιος" citation-part="127" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="844"/>
<token id="844" form="ἄναξ" citation-part="127" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="848"/>
<token id="845" form="ὑπὸ" citation-part="127" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="848"/>
<token id="846" form="τοῦ" citation-part="127" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="847"/>
<token id="847" form="θυμοῦ" citation-part="127" lemma="θυμός" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="845"/>
<token id="848" form="ἄρχει" citation-part="127" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="128">
<token id="849" form="ὁ" citation-part="128" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="851"/>
<token id="850" form="πιστὸς" citation-part="128" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="851"/>
<token id="851" form="οἰκέτης" citation-part="128" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="855"/>
<token id="852" form="ἐπὶ" citation-part="128" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="855"/>
<token id="853" form="τῆς" citation-part="128" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="854"/>
<token id="854" form="ἀπήνης" citation-part="128" lemma="ἀπήνη" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="852"/>
<token id="855" form="πονεῖ" citation-part="128" lemma="πονέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="129">
<token id="856" form="ὁ" citation-part="129" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="857"/>
<token id="857" form="ὁπλίτης" citation-part="129" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="861"/>
<token id="858" form="τὸ" citation-part="129" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="860"/>
<token id="859" form="δολιχὸν" citation-part="129" lemma="δολιχός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="860"/>
<token id="860" form="δόρυ" citation-part="129" lemma="δόρυ" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="861"/>
<token id="861" form="βάλλει" citation-part="129" lemma="βάλλω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="130">
<token id="862" form="ὁ" citation-part="130" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="864"/>
<token id="863" form="ὄλβιος" citation-part="130" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="864"/>
<token id="864" form="βασιλεὺς" citation-part="130" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="868"/>
<token id="865" form="ἐν" citation-part="130" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="868"/>
<token id="866" form="τῇ" citation-part="130" lemma="ὁ" part-of-speech="S-" morphology="-s---fd--i" relation="aux" head-id="867"/>
<token id="867" form="οἰκίᾳ" citation-part="130" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fd--i" relation="obl" head-id="865"/>
<token id="868" form="ἄρχει" citation-part="130" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="131">
<token id="869" form="ὁ" citation-part="131" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="870"/>
<token id="870" form="ναύτης" citation-part="131" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="874"/>
<token id="871" form="ἐπὶ" citation-part="131" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="874"/>
<token id="872" form="τῆς" citation-part="131" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="873"/>
<token id="873" form="ἀπήνης" citation-part="131" lemma="ἀπήνη" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="871"/>
<token id="874" form="ἐρέσσει" citation-part="131" lemma="ἐρέσσω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="132">
<token id="875" form="ὁ" citation-part="132" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="877"/>
<token id="876" form="σοφὸς" citation-part="132" lemma="σοφός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="877"/>
<token id="877" form="ναύτης" citation-part="132" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="881"/>
<token id="878" form="τὴν" citation-part="132" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="880"/>
<token id="879" form="λεπτὴν" citation-part="132" lemma="λεπτός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="880"/>
<token id="880" form="ὁδὸν" citation-part="132" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="881"/>
<token id="881" form="εὑρίσκει" citation-part="132" lemma="εὑρίσκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="133">
<token id="882" form="ὁ" citation-part="133" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="884"/>
<token id="883" form="ὄλβιος" citation-part="133" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="884"/>
<token id="884" form="βασιλεὺς" citation-part="133" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="888"/>
<token id="885" form="τὸ" citation-part="133" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="887"/>
<token id="886" form="δεινὸν" citation-part="133" lemma="δεινός" part-of-speech="A-" morphology="-s---na--i" relation="atr" head-id="887"/>
<token id="887" form="δέος" citation-part="133" lemma="δέος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="888"/>
<token id="888" form="καλύπτει" citation-part="133" lemma="καλύπτω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="134">
<token id="889" form="ὁ" citation-part="134" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="890"/>
<token id="890" form="δοῦλος" citation-part="134" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="894"/>
<token id="891" form="ἐπὶ" citation-part="134" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="894"/>
<token id="892" form="τοῦ" citation-part="134" lemma="ὁ" part-of-speech="S-" morphology="-s---ng--i" relation="aux" head-id="893"/>
<token id="893" form="πλοίου" citation-part="134" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---ng--i" relation="obl" head-id="891"/>
<token id="894" form="μοχθεῖ" citation-part="134" lemma="μοχθέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="135">
<token id="895" form="ὁ" citation-part="135" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="897"/>
<token id="896" form="πλούσιος" citation-part="135" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="897"/>
<token id="897" form="ἄναξ" citation-part="135" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="904"/>
<token id="898" form="τὸν" citation-part="135" lemma="ὁ" part-of-speech="S-" morphology="-s---ma--i" relation="aux" head-id="900"/>
<token id="899" form="χαλεπὸν" citation-part="135" lemma="χαλεπός" part-of-speech="A-" morphology="-s---ma--i" relation="atr" head-id="900"/>
<token id="900" form="θυμὸν" citation-part="135" lemma="θυμός" part-of-speech="Nb" morphology="-s---ma--i" relation="obj" head-id="901"/>
<token id="901" form="καὶ" citation-part="135" lemma="καί" part-of-speech="C-" morphology="---------i" relation="obj" head-id="904"/>
<token id="902" form="τὸ" citation-part="135" lemma="ὁ" part-of-speech="S-" morphology="-s---na--i" relation="aux" head-id="903"/>
<token id="903" form="δέος" citation-part="135" lemma="δέος" part-of-speech="Nb" morphology="-s---na--i" relation="obj" head-id="901"/>
<token id="904" form="παύει" citation-part="135" lemma="παύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="136">
<token id="905" form="ὁ" citation-part="136" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="906"/>
<token id="906" form="ναύτης" citation-part="136" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="910"/>
<token id="907" form="ἐπὶ" citation-part="136" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="910"/>
<token id="908" form="τοῦ" citation-part="136" lemma="ὁ" part-of-speech="S-" morphology="-s---ng--i" relation="aux" head-id="909"/>
<token id="909" form="πλοίου" citation-part="136" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---ng--i" relation="obl" head-id="907"/>
<token id="910" form="πλεῖ" citation-part="136" lemma="πλέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="137">
<token id="911" form="ὁ" citation-part="137" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="912"/>
<token id="912" form="ἄναξ" citation-part="137" lemma="ἄναξ" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="916"/>
<token id="913" form="τὴν" citation-part="137" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="915"/>
<token id="914" form="χαλεπὴν" citation-part="137" lemma="χαλεπός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="915"/>
<token id="915" form="ὀργὴν" citation-part="137" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="916"/>
<token id="916" form="κατέχει" citation-part="137" lemma="κατέχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="138">
<token id="917" form="ὁ" citation-part="138" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="918"/>
<token id="918" form="ναύτης" citation-part="138" lemma="ναύτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="922"/>
<token id="919" form="τὴν" citation-part="138" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="921"/>
<token id="920" form="στενὴν" citation-part="138" lemma="στενός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="921"/>
<token id="921" form="ὁδὸν" citation-part="138" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="922"/>
<token id="922" form="ζητεῖ" citation-part="138" lemma="ζητέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="139">
<token id="923" form="ὁ" citation-part="139" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="925"/>
<token id="924" form="ἰσχυρὸς" citation-part="139" lemma="ἰσχυρός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="925"/>
<token id="925" form="ὁπλίτης" citation-part="139" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="929"/>
<token id="926" form="τὴν" citation-part="139" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="928"/>
<token id="927" form="δολιχὴν" citation-part="139" lemma="δολιχός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="928"/>
<token id="928" form="λόγχην" citation-part="139" lemma="λόγχη" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="929"/>
<token id="929" form="βάλλει" citation-part="139" lemma="βάλλω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="140">
<token id="930" form="ὁ" citation-part="140" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="931"/>
<token id="931" form="βασιλεὺς" citation-part="140" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="935"/>
<token id="932" form="ὑπὸ" citation-part="140" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="935"/>
<token id="933" form="τοῦ" citation-part="140" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="934"/>
<token id="934" form="φόβου" citation-part="140" lemma="φόβος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="932"/>
<token id="935" form="ἄρχει" citation-part="140" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="141">
<token id="936" form="ὁ" citation-part="141" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="938"/>
<token id="937" form="γνήσιος" citation-part="141" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="938"/>
<token id="938" form="πολίτης" citation-part="141" lemma="πολίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="942"/>
<token id="939" form="μετὰ" citation-part="141" lemma="μετά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="942"/>
<token id="940" form="τῆς" citation-part="141" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="941"/>
<token id="941" form="ᾠδῆς" citation-part="141" lemma="ᾠδή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="939"/>
<token id="942" form="κρίνει" citation-part="141" lemma="κρίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="142">
<token id="943" form="ὁ" citation-part="142" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="945"/>
<token id="944" form="πιστὸς" citation-part="142" lemma="πιστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="945"/>
<token id="945" form="οἰκέτης" citation-part="142" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="949"/>
<token id="946" form="τὴν" citation-part="142" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="948"/>
<token id="947" form="ὀλίγην" citation-part="142" lemma="ὀλίγος" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="948"/>
<token id="948" form="οἰκίαν" citation-part="142" lemma="οἰκία" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="949"/>
<token id="949" form="οἰκεῖ" citation-part="142" lemma="οἰκέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="143">
<token id="950" form="ὁ" citation-part="143" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="952"/>
<token id="951" form="χρηστὸς" citation-part="143" lemma="χρηστός" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="952"/>
<token id="952" form="οἰκέτης" citation-part="143" lemma="οἰκέτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="956"/>
<token id="953" form="ἐν" citation-part="143" lemma="ἐν" part-of-speech="R-" morphology="---------i" relation="adv" head-id="956"/>
<token id="954" form="τῷ" citation-part="143" lemma="ὁ" part-of-speech="S-" morphology="-s---md--i" relation="aux" head-id="955"/>
<token id="955" form="ναῷ" citation-part="143" lemma="ναός" part-of-speech="Nb" morphology="-s---md--i" relation="obl" head-id="953"/>
<token id="956" form="μοχθεῖ" citation-part="143" lemma="μοχθέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="144">
<token id="957" form="ὁ" citation-part="144" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="959"/>
<token id="958" form="ὄλβιος" citation-part="144" lemma="ὄλβιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="959"/>
<token id="959" form="βασιλεὺς" citation-part="144" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="963"/>
<token id="960" form="ὑπὸ" citation-part="144" lemma="ὑπό" part-of-speech="R-" morphology="---------i" relation="adv" head-id="963"/>
<token id="961" form="τῆς" citation-part="144" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="962"/>
<token id="962" form="ὀργῆς" citation-part="144" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="960"/>
<token id="963" form="ἄρχει" citation-part="144" lemma="ἄρχω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="145">
<token id="964" form="ὁ" citation-part="145" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="965"/>
<token id="965" form="δοῦλος" citation-part="145" lemma="δοῦλος" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="969"/>
<token id="966" form="ἐπὶ" citation-part="145" lemma="ἐπί" part-of-speech="R-" morphology="---------i" relation="adv" head-id="969"/>
<token id="967" form="τοῦ" citation-part="145" lemma="ὁ" part-of-speech="S-" morphology="-s---ng--i" relation="aux" head-id="968"/>
<token id="968" form="πλοίου" citation-part="145" lemma="πλοῖον" part-of-speech="Nb" morphology="-s---ng--i" relation="obl" head-id="966"/>
<token id="969" form="μοχθεῖ" citation-part="145" lemma="μοχθέω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="146">
<token id="970" form="ὁ" citation-part="146" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="972"/>
<token id="971" form="ἀνδρεῖος" citation-part="146" lemma="ἀνδρεῖος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="972"/>
<token id="972" form="ὁπλίτης" citation-part="146" lemma="ὁπλίτης" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="976"/>
<token id="973" form="τὴν" citation-part="146" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="975"/>
<token id="974" form="λεπτὴν" citation-part="146" lemma="λεπτός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="975"/>
<token id="975" form="ὁδὸν" citation-part="146" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="976"/>
<token id="976" form="εὑρίσκει" citation-part="146" lemma="εὑρίσκω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="147">
<token id="977" form="ὁ" citation-part="147" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="979"/>
<token id="978" form="γνήσιος" citation-part="147" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="979"/>
<token id="979" form="ἀστὸς" citation-part="147" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="983"/>
<token id="980" form="τὴν" citation-part="147" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="982"/>
<token id="981" form="ἁλμυρὰν" citation-part="147" lemma="ἁλμυρός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="982"/>
<token id="982" form="θάλασσαν" citation-part="147" lemma="θάλασσα" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="983"/>
<token id="983" form="περᾷ" citation-part="147" lemma="περάω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="148">
<token id="984" form="ὁ" citation-part="148" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="986"/>
<token id="985" form="γνήσιος" citation-part="148" lemma="γνήσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="986"/>
<token id="986" form="ἀστὸς" citation-part="148" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="990"/>
<token id="987" form="διὰ" citation-part="148" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="990"/>
<token id="988" form="τοῦ" citation-part="148" lemma="ὁ" part-of-speech="S-" morphology="-s---mg--i" relation="aux" head-id="989"/>
<token id="989" form="πόντου" citation-part="148" lemma="πόντος" part-of-speech="Nb" morphology="-s---mg--i" relation="obl" head-id="987"/>
<token id="990" form="κρίνει" citation-part="148" lemma="κρίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="149">
<token id="991" form="ὁ" citation-part="149" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="992"/>
<token id="992" form="ἀστὸς" citation-part="149" lemma="ἀστός" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="996"/>
<token id="993" form="διὰ" citation-part="149" lemma="διά" part-of-speech="R-" morphology="---------i" relation="adv" head-id="996"/>
<token id="994" form="τῆς" citation-part="149" lemma="ὁ" part-of-speech="S-" morphology="-s---fg--i" relation="aux" head-id="995"/>
<token id="995" form="ὁδοῦ" citation-part="149" lemma="ὁδός" part-of-speech="Nb" morphology="-s---fg--i" relation="obl" head-id="993"/>
<token id="996" form="κρίνει" citation-part="149" lemma="κρίνω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
<sentence id="150">
<token id="997" form="ὁ" citation-part="150" lemma="ὁ" part-of-speech="S-" morphology="-s---mn--i" relation="aux" head-id="999"/>
<token id="998" form="πλούσιος" citation-part="150" lemma="πλούσιος" part-of-speech="A-" morphology="-s---mn--i" relation="atr" head-id="999"/>
<token id="999" form="βασιλεὺς" citation-part="150" lemma="βασιλεύς" part-of-speech="Nb" morphology="-s---mn--i" relation="sub" head-id="1003"/>
<token id="1000" form="τὴν" citation-part="150" lemma="ὁ" part-of-speech="S-" morphology="-s---fa--i" relation="aux" head-id="1002"/>
<token id="1001" form="χαλεπὴν" citation-part="150" lemma="χαλεπός" part-of-speech="A-" morphology="-s---fa--i" relation="atr" head-id="1002"/>
<token id="1002" form="ὀργὴν" citation-part="150" lemma="ὀργή" part-of-speech="Nb" morphology="-s---fa--i" relation="obj" head-id="1003"/>
<token id="1003" form="παύει" citation-part="150" lemma="παύω" part-of-speech="V-" morphology="3spia----i" relation="pred" presentation-after="."/>
</sentence>
</div></source>
</proiel>
