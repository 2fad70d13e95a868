/*! Bundled libraries and their licences: /notices.txt */
var l=e=>n=>{var t=e[n];if(t)return t();throw new Error("Module not found in bundle: "+n)};var r=globalThis.document?.documentElement?.lang??"en";function a(e,n={}){return n[r]??e}function i(e,...n){return e.flatMap((t,o)=>[t||null,n[o]])}export{l as a,a as b,i as c};
