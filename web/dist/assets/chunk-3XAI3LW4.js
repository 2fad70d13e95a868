/*! Bundled libraries and their licences: /notices.txt */
import{ia as n}from"./chunk-SME33P7E.js";import{v as l}from"./chunk-L3IGXHD3.js";function e({ms:s}){return l("small",{class:"penalty",children:n.penalty(s/1e3,a=>l("i",{class:"spoken",children:a}))})}export{e as a};
