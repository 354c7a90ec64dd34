<refentry>
  <refnamediv><refname>clamp</refname><refpurpose>keep a lane within bounds</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>lane <function>clamp</function></funcdef>
      <paramdef>lane <parameter>value</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
</refentry>
