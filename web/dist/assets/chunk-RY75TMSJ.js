/*! Bundled libraries and their licences: /notices.txt */
import{F as r,Xa as e}from"./chunk-S6XNWB76.js";import{v as n}from"./chunk-RBGIQCBZ.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};
