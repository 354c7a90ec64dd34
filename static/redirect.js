// A refresh header would drop the fragment of the address, which wins over the target's own.
(() => {
  const { to = "", members = "" } = document.currentScript?.dataset ?? {};
  // Doxygen's anchor for a member is a hash. `members` has the end of each, with its new address.
  const hash = /^#g*a[0-9a-f]{24,}([0-9a-f]{8})$/.exec(location.hash)?.[1];
  const member = hash && members.split(" ").find((entry) => entry.startsWith(`${hash}=`));
  const target = new URL(member ? member.slice(member.indexOf("=") + 1) : to, location.href);
  if (!hash) target.hash = location.hash.replace(/^#l(?=\d{5}$)0*/, "#L") || target.hash;
  location.replace(target);
})();
