<tagfile>
<compound kind='class'><name>pot::Glaze</name><filename>glaze</filename>
 <member kind='function'><name>stir</name><anchorfile>glaze.html</anchorfile><anchor>a1</anchor></member></compound>
<compound kind='namespace'><name>pot</name><filename>pot.html</filename>
 <member kind='typedef'><name>Cone</name><anchorfile>pot.html</anchorfile><anchor>a2</anchor></member></compound>
<compound kind='struct'><name>kiln_log</name><filename>theirs.html</filename></compound>
<compound kind='file'><name>pot.h</name><filename>pot_8h.html</filename>
 <member kind='function'><name>heat_up</name><anchorfile>pot_8h.html</anchorfile><anchor>a3</anchor></member>
 <member kind='variable'><name>clay</name><anchorfile>pot_8h.html</anchorfile><anchor>a4</anchor></member></compound>
<compound kind='group'><name>pot_tools</name><title>Tools of the trade</title><filename>tools.html</filename></compound>
<compound kind='page'><name>safety</name><title>Safety</title><filename>safety.html</filename>
 <docanchor file='safety.html' title='Wear gloves'>gloves</docanchor></compound>
<compound kind='file'><name>e.h</name><filename>e</filename><member kind='enumeration'><name>Shade</name>
 <arglist/><enumvalue file='e.html' anchor='r'>Red</enumvalue></member></compound>
</tagfile>
