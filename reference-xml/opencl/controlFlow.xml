<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Control flow</refentrytitle>
    <refmiscinfo class="manual">Language</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">if</refname>
    <refname role="keyword">else</refname>
    <refname role="keyword">switch</refname>
    <refname role="keyword">case</refname>
    <refname role="keyword">default</refname>
    <refname role="keyword">for</refname>
    <refname role="keyword">while</refname>
    <refname role="keyword">do</refname>
    <refname role="keyword">break</refname>
    <refname role="keyword">continue</refname>
    <refname role="keyword">return</refname>
    <refname role="keyword">goto</refname>
    <refpurpose>Branches and loops, and what they cost</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>The statements are those of C99. Their conditions must be scalars: reduce a vector
      comparison with <citerefentry><refentrytitle>any</refentrytitle></citerefentry> or
      <code>all</code>.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Statement</entry><entry>Effect</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>if</code>, <code>else</code></entry>
            <entry>Runs one branch or the other.</entry>
          </row>
          <row>
            <entry><code>switch</code>, <code>case</code>, <code>default</code></entry>
            <entry>Jumps to the label that matches an integer, and falls through the ones after
              it.</entry>
          </row>
          <row>
            <entry><code>for</code>, <code>while</code>, <code>do</code></entry>
            <entry>Repeats while a condition holds. <code>do</code> tests after the first
              pass.</entry>
          </row>
          <row>
            <entry><code>break</code>, <code>continue</code></entry>
            <entry>Leaves the innermost loop or <code>switch</code>; or starts the loop's next
              pass.</entry>
          </row>
          <row>
            <entry><code>return</code></entry>
            <entry>Leaves a function. In a kernel it ends this work-item alone.</entry>
          </row>
          <row>
            <entry><code>goto</code></entry>
            <entry>Jumps to a label. A device need not support jumping into a loop.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>GPUs run neighbouring work-items in lockstep. When they disagree about a branch, the
      hardware runs both sides in turn, and a loop lasts as long as it does for the slowest of
      them.</para>
    <warning>
      <para>If one work-item of a group reaches a
        <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>, all must. An early
        <code>return</code>, or a loop whose count varies between work-items, can break that rule
        and hang the kernel.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Covers any count with any number of work-items.
__kernel void fill(__global float *data, uint count, float value)
{
    for (size_t i = get_global_id(0); i &lt; count; i += get_global_size(0))
        data[i] = value;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>select</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>restrictions</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
