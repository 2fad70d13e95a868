/*! Bundled libraries and their licences: /notices.txt */
import{Ga as l}from"./chunk-OZILLBIO.js";import{v as o}from"./chunk-ASIB4XJ2.js";var n=["localhost","127.0.0.1","[::1]"];function c(){return n.includes(location.hostname)?o("p",{class:"note",children:l.localLinkOnly}):null}export{c as a};
