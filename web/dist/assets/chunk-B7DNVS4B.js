/*! Bundled libraries and their licences: /notices.txt */
import{ma as r,na as e}from"./chunk-Y6XUQBWG.js";import{v as n}from"./chunk-3ZZ2QAFO.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};
