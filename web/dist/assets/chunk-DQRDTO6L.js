/*! Bundled libraries and their licences: /notices.txt */
import{a as r,b as n}from"./chunk-P6WOYZYH.js";function s(e){let[,o]=r(0),t=performance.now()-e;return n(()=>{let c=setTimeout(()=>o(u=>u+1),Math.floor(t/1e3+1)*1e3+e-performance.now()+5);return()=>clearTimeout(c)}),t}export{s as a};
