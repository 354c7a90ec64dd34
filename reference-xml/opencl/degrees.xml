<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>degrees</refentrytitle>
    <refmiscinfo class="manual">Common functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>degrees</refname>
    <refname>radians</refname>
    <refpurpose>Convert angles between radians and degrees</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>degrees</function></funcdef>
        <paramdef><type>gentype</type> <parameter>radians</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>radians</function></funcdef>
        <paramdef><type>gentype</type> <parameter>degrees</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>radians</parameter></term>
        <term><parameter>degrees</parameter></term>
        <listitem>
          <para>The angle, in the unit that the parameter is named for. It is not reduced to one
            turn.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>degrees</function></term>
        <listitem>
          <para>Converts radians to degrees, multiplying by $\frac{180}{\pi}$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>radians</function></term>
        <listitem>
          <para>Converts degrees to radians, multiplying by $\frac{\pi}{180}$.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Both are within 2 ulp.</para>
    <xi:include href="include/gentype-float.xml"/>
    <note>
      <para><code>sin(radians(180.0f))</code> is not quite zero. <code>sinpi(angle / 180.0f)</code>
        never has to round $\pi$.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>degrees(M_PI_F)</code></entry><entry>≈ 180</entry></row>
          <row><entry><code>radians(90.0f)</code></entry><entry>≈ 1.5708</entry></row>
          <row><entry><code>degrees(10.0f)</code></entry><entry>≈ 572.96</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float compass_bearing(float east, float north)
{
    return degrees(atan2(east, north));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan2</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
