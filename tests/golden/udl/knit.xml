<NotepadPlus>
  <UserLang name="Knit" ext="knit kn" udlVersion="2.1">
    <Settings><Global caseIgnored="no"/></Settings>
    <KeywordLists>
      <Keywords name="Comments">00// 01 02 03/* 04*/</Keywords>
      <Keywords name="Operators1">+ * =</Keywords>
      <Keywords name="Keywords1">repeat until row</Keywords>
      <Keywords name="Keywords2">stitch yarn</Keywords>
      <Keywords name="Keywords3">cast_on cast_off purl</Keywords>
      <Keywords name="Delimiters">00" 01\ 02"</Keywords>
    </KeywordLists>
    <Styles>
      <WordsStyle name="KEYWORDS1" fgColor="0000FF" bgColor="FFFFFF" fontStyle="1"/>
    </Styles>
  </UserLang>
</NotepadPlus>
