<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE book PUBLIC "-//OASIS//DTD DocBook XML V4.5//EN" "docbookx.dtd" [
<!ENTITY % shared "<!ENTITY unit 'litres &amp; &#x3c0;'>"> %shared;
<!ENTITY self SYSTEM "page.xml"> <!ENTITY both "&unit; <emphasis>&le;</emphasis>"> <!-- note -->
<![IGNORE[ <!ELEMENT a (b|c)*> ]]> <!ATTLIST a b CDATA "c">
]>
<refentry id="pump" xmlns:xi="http://www.w3.org/2001/XInclude">
<refnamediv><refname>pump</refname><refpurpose>Moves &both;.</refpurpose></refnamediv>
<refsynopsisdiv><funcsynopsis><funcprototype><funcdef>gentype <function>pump<replaceable>n</replaceable></function></funcdef>
<paramdef>int *<parameter>rate</parameter></paramdef></funcprototype></funcsynopsis>
<cmdsynopsis><command>pump</command><group choice="req"><arg rep="repeat">-v</arg></group></cmdsynopsis></refsynopsisdiv>
<refsect1 id="errors"><title>Errors</title><para>$x \over \sqrt{y_1}$ <xref linkend="pump"/> <errorname>CL_DRY</errorname>
<mml:math><mml:mfenced open="["><mml:msup><mml:mi mathvariant="bold">x</mml:mi><mml:mn>2</mml:mn></mml:msup></mml:mfenced></mml:math></para>
<xi:include href="page.xml" xpointer="xpointer(/*/*[@id='a']/*)"><xi:fallback><![CDATA[<none>]]></xi:fallback></xi:include>
<xi:include href="page.xml" parse="text"/><xi:include xpointer="element(/1/2)"/>
<variablelist><varlistentry><term><parameter>rate</parameter></term><listitem><para>a</para></listitem></varlistentry></variablelist>
<informaltable><tgroup cols="2"><colspec colname="a" colnum="1"/><colspec colname="b"/><tbody>
<row><entry namest="a" nameend="b" morerows="1">float4 f(int x)</entry></row></tbody></tgroup></informaltable>
</refsect1></refentry>
