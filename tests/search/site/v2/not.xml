<refentry>
  <refnamediv><refname>not</refname><refpurpose>invert each lane</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>mask <function>not</function></funcdef>
      <paramdef>mask <parameter>lanes</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
</refentry>
