// A refresh header would drop the fragment of the address.
location.replace((document.currentScript?.dataset.to ?? "") + location.hash);
