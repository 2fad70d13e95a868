/*! Bundled libraries and their licences: /notices.txt */
import{ha as n}from"./chunk-PLU7XU4P.js";import{v as l}from"./chunk-LYPY5IM3.js";function e({ms:s}){return l("small",{class:"penalty",children:n.penalty(s/1e3,a=>l("i",{class:"spoken",children:a}))})}export{e as a};
