/*! Bundled libraries and their licences: /notices.txt */
import{A as o,b as n}from"./chunk-QSS6ARND.js";function f(e){let t=o(),r=performance.now()-e;return n(()=>{let m=setTimeout(t,Math.floor(r/1e3+1)*1e3+e-performance.now()+5);return()=>clearTimeout(m)}),r}export{f as a};
