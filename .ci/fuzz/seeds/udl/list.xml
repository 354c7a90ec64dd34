Here is mine:
<NotepadPlus><UserLang name="Old" ext="pk pkh"><Settings><Global caseIgnored="no"/><Prefix words1="yes"/></Settings>
<KeywordLists><Keywords name="Delimiters">"'0"'0</Keywords><Keywords name="Operators">& < &gt; +</Keywords>
<Keywords name="Comment">1/* 2*/ 0//</Keywords><Keywords name="Folder+">{</Keywords>
<Keywords name="Words1">pump drop&#x000D;&#x000A;lift</Keywords></KeywordLists>
<Styles><WordsStyle name="KEYWORD1" styleID="5" fgColor="0000FF"/></Styles></UserLang>
<UserLang name="New" ext="nk" udlVersion="2.1"><KeywordLists>
<Keywords name="Comments">00// 01 02((EOL)) 03/* 04*/</Keywords><Keywords name="Operators1">- !</Keywords>
<Keywords name="Delimiters">00&quot; 01\ 02&quot; 03 04 05</Keywords>
<Keywords name="Keywords2">"two words" float4</Keywords></KeywordLists></UserLang></NotepadPlus>
